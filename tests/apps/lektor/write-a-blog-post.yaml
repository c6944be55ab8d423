name: Write a blog post and see it in the blog
steps:
  - open: /admin
  - click: Blog
  - see: Edit "Blog"
  - click: Add Page
  - see: Add Subpage to "Blog"
  - fill: {Title: Summer Picnic}
  - click: Add Child Page
  - see: Edit "Summer Picnic"
  - expect: Save Changes
    enabled: false
  - fill:
      Author: Events Team
      Publication date: 2024-07-20
      Body: Bring a blanket.
  - click: Save Changes
  - see: [written by Events Team on 2024-07-20, Bring a blanket.]
  - click: {link: Blog, right_of: Welcome to Workshop!}
  - see: Summer Picnic
    in: Subpages
  - see: [This is an example blog post., Bring a blanket.]
