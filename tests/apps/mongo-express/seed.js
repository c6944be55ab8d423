const {MongoClient} = require('./.installed/node_modules/mongodb');
(async () => {
  const c = await MongoClient.connect('mongodb://.%2Fm.sock/');
  const db = c.db('shop');
  await db.collection('products').insertMany([['Desk lamp','lighting',35,12],['Floor lamp','lighting',89,4],['Office chair','furniture',149,7],['Oak table','furniture',420,2],['Notebook','stationery',5,230],['Stapler','stationery',11,0]].map(([name,category,price,stock],i)=>({_id:'P'+(101+i),name,category,price,stock})));
  await db.collection('orders').insertMany(Array.from({length:24},(_, i)=>({number:1001+i,customer:['buyer','editor','manager'][i%3]+'@example.com',status:['paid','shipped','paid','cancelled'][i%4],total:20+i*7})));
  await c.db('helpdesk').collection('tickets').insertMany([{subject:'Printer is offline',state:'open'},{subject:'Reset my password',state:'closed'}]);
  await c.close();
})().catch(e => { console.error(e); process.exit(1); });
