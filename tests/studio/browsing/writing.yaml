name: Write, run and mend in the studio
timeouts: {step: 60s, scenario: 8m}
fail_on: [page_error, console_error]
steps:
  - open: ${url}
  - see: [<i>Renamed</i>, Not run yet]
  - see_accessible
  - click: New scenario
  - type: A desk
    into: What should a visitor be able to do?
  - press: Enter
  - see: Paused after the last step

  # By keyboard, the mark goes from the middle of the page to its Save button.
  - press: Shift+Up
    into: {css: .aiming}
  - press: Shift+Up
  - press: Down
  - press: Shift+Left
  - press: Shift+Left
  - press: Shift+Left
  - press: Shift+Left
  - press: Shift+Left
  - press: Enter
  - see: "- click: Save"
    in: {dialog: Steps to write}
  - press: Enter
  - see: click Save
    in: {list: Look back at a step}
  - see: Paused after the last step

  # The keyboard goes into the page, and back from its Save button to its first field.
  - click: Record
  - see: Recording. Use the page
  - press: Tab
  - press: Tab
  - press: Enter
  - see: Shift+Esc gives the keyboard back
  - press: Shift+Tab
  - press: Shift+Tab
  - press: Shift+Tab
  - press: Shift+Tab
  - press: z
  - see: "Name: z"
    in: {css: .panel}
  - click: Finish and put the steps in
  - see: "Name: z"
    in: {css: .cm-content}

  - click: Add a step
  - type: "sea: Saved Red"
  - see: Unknown step "sea"
  - click: Remove
  - not_see: Unknown step
  - click: Add a step
  - type: "see: Saved Red"
  - see: Finds
    in: {css: .finds}
  - press: Ctrl+Shift+Enter
  - see: Passed, with 4 steps
  - click: click Save
  - see: ["Step 2, as it was", {css: .box}]
  - see_accessible

  - click: Scenarios
  - click: Run all
  - see: [Finished, 1 passed, 1 failed]
  - click: Failed 1
  - not_see: A desk
  - click: <i>Renamed</i>
  - see: Last time
  - click: Run
  - click: Use “Save”
  - see: Paused before line 6
  - click: Go on
  - see: Paused after the last step
