name: Create a bucket with metadata, then delete it
steps:
  - use: _flows/login.yaml
  - click: Create bucket
  - fill:
      Bucket id: shop
      Bucket metadata (JSON): '{"owner": "sales"}'
  - click: Create bucket
  - see: [Bucket created., Edit shop bucket attributes]
  - open: /v1/admin/
  - click: {button: Manage bucket, right_of: shop bucket}
  - see: Delete the shop bucket and all the collections and records it contains.
  - fill:
      Please enter the bucket id to delete as a confirmation: shop
  - click: Delete bucket
  - see: Server information
  - open: /v1/admin/
  - see: office bucket
  - not_see: shop bucket
