name: A prompt gets a second version and an alias
steps:
  - open: /
  - see: Welcome to MLflow
  - click: Prompts
  - click: Create prompt
  - fill:
      Name: greet-${unique}
      Prompt: Say hello
      Commit message (optional): First try
  - click: Create
  - see: [Viewing version 1, First try]
  - click: Create prompt version
  - fill:
      Prompt: Say hello kindly
  - click: Create
  - see: [Viewing version 2, Say hello kindly]
  - click: {text: Add, right_of: "Aliases:"}
  - type: live
    into: Enter aliases (champion, challenger, etc)
  - press: Enter
  - click: Save aliases
  - not_see: Add/edit alias for prompt version 2
  - see: "@ live"
