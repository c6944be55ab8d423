name: Leave one file of a torrent out
steps:
  - open: /
  - see: 0 B of 448.0 kB
  - click: bird-songs
  - click: info
  - see: Sample of bird-songs
  - click: files   # the tab with two sheets of paper
  - see: [blackbird.txt, robin.txt, wren.txt]
  - uncheck: wren.txt
  - expect: {role: checkbox, left_of: wren.txt}
    checked: false
  - expect: {role: checkbox, left_of: robin.txt}
    checked: true
  - reload
  - see: 0 B of 196.6 kB
    in: {row: bird-songs}
