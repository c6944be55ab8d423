name: Import, add and delete contacts
steps:
  - open: /
  - fill:
      Username: office@example.com
      Password: office-pass-1
  - click: LOGIN
  - see: Messages 1 to 5 of 5
  - click: Contacts
  - click: Import
  - upload: _data/suppliers.vcf
    into: Import from file
  - click: Import
    in: {dialog: Import contacts}
  - see: Successfully imported 2 contacts
  - click: Close
  - see: 1 – 5 of 5
  - click: Create
  - fill:
      First Name: Window
      Last Name: Cleaners
      Email: windows@example.com
      Phone: 555 0100
      City: Lisbon
  - select: Mobile
    from: Phone
  - click: Save
  - see: [Successfully saved., 1 – 6 of 6]
  - click: Travel Desk
  - see: "Address Book: Personal Addresses"
  - click: Delete
  - see: Do you really want to delete selected contact(s)?
  - click: Delete
    in: {dialog: Are you sure...}
  - see: Contact(s) deleted successfully.
  - click: Window Cleaners
  - see: [windows@example.com, Mobile, 555 0100, Lisbon]
  - not_see: Travel Desk
