name: Back the journal up, replace it with an upload, and download that
# The file field's own handler does not parse.
ignore: [Invalid or unexpected token]
steps:
  - open: /
  - click: wrench
  - click: Download
    download: {name: books.journal, contains: Corner market}
  - click: Upload
  - see: Upload to file books.journal
  - upload: _data/new.journal
    into: Select file
  - click: Upload
  - see: [uploaded successfully, Train ticket, Savings deposit, $255.00]
  - not_see: Corner market
  - click: wrench
  - click: Download
    download: {name: books.journal, contains: Train ticket}
