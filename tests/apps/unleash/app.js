// Starts Unleash on a private PostgreSQL. With SEED=1, listens on a socket file, seeds and exits.
const unleash = require('./.installed/node_modules/unleash-server');
const http = require('http');
const {PG_DIR, APP_PORT, SEED} = process.env;
const pipe = PG_DIR + '/seed.sock';
let cookie = '';
const call = (method, path, body) => new Promise((ok, no) => {
  const r = http.request({socketPath: pipe, method, path, headers: {'content-type': 'application/json', cookie}}, res => {
    if (res.headers['set-cookie']) cookie = res.headers['set-cookie'][0].split(';')[0];
    let t = ''; res.on('data', d => t += d).on('end', () => res.statusCode < 300 ? ok() : no(Error(path + ' ' + t)));
  });
  r.on('error', no).end(JSON.stringify(body || {}));
});
unleash.start({
  db: {host: PG_DIR, port: 5432, user: 'postgres', password: 'unused', database: 'postgres', ssl: false},
  server: {pipe: SEED ? pipe : undefined, host: "127.0.0.1", port: +APP_PORT, unleashUrl: 'http://127.0.0.1:' + (APP_PORT || 80)},
  versionCheck: {enable: false}, telemetry: false, logLevel: 'error',
  // The page may load nothing from other hosts.
  preHook: app => app.use((q, s, next) => { s.set('Content-Security-Policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"); next(); }),
}).then(async () => {
  if (!SEED) return;
  await call('POST', '/auth/simple/login', {username: 'admin', password: 'unleash4all'});
  const f = '/api/admin/projects/default/features';
  for (const [name, type, description] of [['new-checkout', 'release', 'One-page checkout'], ['dark-mode', 'experiment', 'Dark colours for the shop'], ['pause-payments', 'kill-switch', 'Stops card payments'], ['legacy-banner', 'release', 'Old promotion banner']])
    await call('POST', f, {name, type, description});
  await call('POST', f + '/new-checkout/environments/development/on');
  await call('POST', '/api/admin/user-admin', {email: 'editor@example.com', name: 'Editor', rootRole: 2, sendEmail: false});
  process.exit(0);
}).catch(e => { console.error(e); process.exit(1); });
