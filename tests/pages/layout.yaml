- name: see_layout measures relations, sizes and overflow
  page: |
    <body style="margin:0"><section aria-label="Offer" style="display:flex;gap:10px;width:400px">
    <button style="flex:none;width:120px;height:40px">Buy</button>
    <b style="flex:none;width:80px;margin-left:0px;white-space:nowrap">Cheap</b></section>
    <iframe title="Terms" srcdoc="<p>Small print</p>" style="display:block"></iframe>
  steps: |
    - see_layout: Buy
      left_of: Cheap
      clear_of: Cheap
      wider_than: Cheap
      above: {text: Small print, in: {frame: Terms}}
      inside: viewport
      width: {min: 100px, max: 120}
      height: 40
    - see_layout: {css: b}
      right_of: Buy
      inside: {region: Offer}
      overflows: false
  twins:
    - change: ["margin-left:0px", "margin-left:-14px"]
      fails: unmet
      at: 1
      says: overlaps "Cheap" by 4 px across
    - change: ["width:120px", "width:121px"]
      fails: unmet
      at: 1
      says: is 121 px wide
    - change: ["width:400px", "width:400px;margin-left:-6px"]
      fails: unmet
      at: 1
      says: sticks out of the viewport by 6 px at the left
    - change: ["width:80px", "width:10px"]
      fails: unmet
      says: overflows by
    - steps: |
        - see_layout: Buy
          inside: {role: button}
      fails: unmet
      says: the same thing
    - steps: |
        - see_layout: Buy
          clear_of: Nothing
      fails: not_found
