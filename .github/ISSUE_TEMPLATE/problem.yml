name: A problem or a wrong verdict
description: simgate passed what it should not, failed what it should not, or did not work.
body:
  - type: markdown
    attributes:
      value: An issue is public, so leave out tokens and keys. Report a vulnerability on the Security tab.
  - type: textarea
    id: what-happened
    attributes:
      label: What happened, and what did you expect?
      description: Say what the change did to the robot, and which verdict it should have got.
    validations:
      required: true
  - type: textarea
    id: output
    attributes:
      label: What did simgate print?
      description: The command and all its output, or the check's report. A link to a public workflow run will do.
      render: text
    validations:
      required: true
  - type: textarea
    id: config
    attributes:
      label: Your simgate.yml
      render: yaml
  - type: textarea
    id: logs
    attributes:
      label: A log that shows it
      description: If a log was refused or misread, zip it and drop it here, and say what wrote it.
  - type: input
    id: version
    attributes:
      label: Version and system
      description: The output of `simgate --version`, and Windows, macOS, Linux, the Action or the App.
    validations:
      required: true
