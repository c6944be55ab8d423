- name: text that can be reached by scrolling is visible, and text that cannot is not
  page: |
    <h1>Page</h1>
    <div style="height:40px;overflow:auto"><div style="height:900px"></div><p>Deep inside</p></div>
    <div style="height:3000px"></div><p style="color:black">Far below</p>
  steps: |
    - see: Deep inside
    - see: Far below
  twins:
    - {change: ["overflow:auto", "overflow:hidden"], at: 1, fails: unmet, says: cut off}
    - {change: ["color:black", "position:absolute;left:-9999px"], fails: unmet, says: outside the page}
    - {change: ["color:black", "position:fixed;top:0;left:100%"], fails: unmet}
    - {change: ["color:black", "color:transparent"], fails: unmet, says: transparent}
    - {change: ["color:black", "font-size:0"], fails: unmet}
    - {change: ["color:black", "visibility:hidden"], fails: unmet, says: hidden}
    - {change: ["color:black", "transform:scale(0)"], fails: unmet}
    - {change: ["color:black", "clip-path:inset(50%)"], fails: unmet}
    - change: ["color:black", "position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)"]
      fails: unmet

- name: what escapes a clipping box, or is drawn through a gradient, is visible
  page: |
    <div style="height:0;overflow:hidden;position:static"><p style="position:absolute;top:80px">Floating menu</p></div>
    <div style="display:contents">Without a box</div>
    <h2 style="background:linear-gradient(red,blue);background-clip:text;color:transparent">Gradient</h2>
    <div style="visibility:hidden">Gone <b style="visibility:visible">Shines through</b></div>
    <details><summary>More</summary>Folded away</details>
    <svg width=200 height=30><text y=20>In a drawing</text></svg>
  steps: |
    - see: [Floating menu, Without a box, Gradient, Shines through, In a drawing]
    - not_see: [Gone, Folded away]
    - click: More
    - see: Folded away
  twins:
    - {change: ["position:static", "position:relative"], at: 1, fails: unmet}

- name: a list shows its chosen option, and a field's value is not page text
  page: |
    <select aria-label=Size><option>Small<option selected>Large</select>
    <input aria-label=Note value="Left at door"><input type=submit value="Send it">
    <style>#tag::after{content:"Sold out"}</style><p id=tag></p><p hidden>Concealed words</p>
  steps: |
    - see: [Large, Send it, Sold out]
    - not_see: [Small, Left at door]
  twins:
    - {steps: "- see: Small", fails: unmet, hides: Concealed}
    - {steps: "- see: door", fails: unmet, says: check a field with expect, hides: Left at}
    - {steps: "- not_see: Sold out", fails: unmet}
