name: Edit an answer, delete it and write a new one
steps:
  - open: /admin/login/?next=/
  - fill:
      Username: moderator
      Password: garden-pass-1
  - click: Log in
  - click: Vegetables
  - click: Tomato leaves turning yellow
  - click: {button: Edit, right_of: "Re: Tomato leaves turning yellow"}
  - fill:
      Message: Feed them twice a week.
      Update reason: Better advice
  - click: Submit
  - see: [This message has been edited successfully., Feed them twice a week., "Reason: Better advice"]
  - not_see: Try feeding them weekly.
  - click: Delete
    in: "Re: Tomato leaves turning yellow"
  - see: Are you sure you want to delete this post?
  - click: Yes, I'm sure
  - see: [This message has been deleted successfully., The lower leaves went yellow this week.]
  - not_see: Feed them twice a week.
  - click: Post reply
  - fill:
      Message: Check the drainage too.
  - click: Preview
  - see: "Preview: Re: Tomato leaves turning yellow"
  - click: Submit
  - see: [This message has been posted successfully., Check the drainage too.]
