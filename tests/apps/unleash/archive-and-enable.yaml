name: Archive an old flag and enable two others at once
steps:
  - open: /
  - fill:
      Username or email: admin
      Password: unleash4all
  - click: Sign in
  - click: Got it, let's get started!
  - click: Projects
  - see: My projects
  - click: Default
  - see: Feature flags (4)
  - click: more
    in: {row: legacy-banner}
  - click: Archive
  - see: Are you sure you want to archive this feature flag?
  - click: Archive flag
  - see: Feature flags (3)
  - not_see: Old promotion banner
  - check: {role: checkbox, left_of: pause-payments}
  - check: {role: checkbox, left_of: dark-mode}
  - see: 2 selected
  - click: Enable
  - see: You have selected 2 feature flags to enable.
  - select: production
    from: Select which environment to enable the features for
  - click: Enable flags
  - see: Feature flags enabled
