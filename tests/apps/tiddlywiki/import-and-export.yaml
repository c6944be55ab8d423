name: Import a text file and export it again
steps:
  - open: /
  - click: Tools
  - see: TiddlyWiki version 5.4.1
  - upload: _data/beans.txt
    into: import
  - see: These tiddlers are ready to import
  - see_table:
      - {Title: beans.txt}
  - click: {button: Import, left_of: Preview}
    nth: 1
  - see: The following tiddlers were imported
  - click: beans.txt
  - see: Soak the beans overnight.
  - click: more
    in: beans.txt
  - click: export tiddler
  - click: JSON file
    download: {contains: Soak the beans overnight.}
  - see: Soak the beans overnight.
