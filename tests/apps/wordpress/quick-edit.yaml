name: A draft is noted, sent for review and binned
steps:
  - open: /wp-admin/
  - fill:
      Username or Email Address: ada
      Password: made-up-pass
  - click: Log In
  - see: Welcome to WordPress!
  - fill:
      Title: Idea ${unique}
      Content: A seed swap in spring.
    in: Quick Draft
  - click: Save Draft
  - see: [Your Recent Drafts, "Idea ${unique}"]
  - click: Posts
  - hover: Idea ${unique}
  - click: Quick Edit
    in: {row: "Idea ${unique}"}
  - check: Events
  - select: Pending Review
    from: Status
  - click: Update
  - see: Idea ${unique} — Pending
  - see: Events
    in: {row: "Idea ${unique}"}
  - check: {role: checkbox}
    in: {row: "Idea ${unique}"}
  - select: Move to Trash
    from: Bulk actions
    nth: 1
  - click: Apply
    nth: 1
  - see: 1 post moved to the Trash
  - not_see: Idea ${unique}
