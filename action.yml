name: simgate
description: Replays a robot simulation on a change, scores it against the base, and says keep, revert or blocked.
branding:
  icon: activity
  color: green

inputs:
  facts:
    description: 'What no log holds, as lines of "name: value". The value is usually the outcome of an earlier step.'
  config:
    description: The path of the config, from the workspace.
    default: simgate.yml
  scenarios:
    description: The scenarios to replay and judge, on separate lines or with commas between them. By default, all.
  check-name:
    description: The name of the check run; the commit status is NAME/verdict. No job may have this name.
    default: simgate
  github-token:
    description: The token that posts the check, reads facts and fetches the base.
    default: ${{ github.token }}
  enforce:
    description: With false, the report is the same, but the check is neutral and the step passes.
    default: 'true'
  mode:
    description: '"check" replays and judges. "measure" replays and uploads evidence. "report" judges that evidence.'
    default: check
  require-improvement:
    description: Revert unless at least one scenario gains.
    default: 'false'
  bisect:
    description: When a change of several commits is reverted, find the first bad one.
    default: 'false'
  comment:
    description: 'Keep the report in one comment on the pull request. Needs "pull-requests: write".'
    default: 'false'
  history:
    description: 'Record each push to the default branch on the branch simgate-history. Needs "contents: write".'
    default: 'false'
  retention-days:
    description: For how many days GitHub keeps the uploaded plots and logs.
    default: '7'
  shard:
    description: 'With "mode: measure", this job''s part of the cases: 2/4 is the second of four jobs.'
  jobs:
    description: How many cases run at once. By default, as the config says.
  matrix:
    description: Tells the jobs of a matrix apart. Leave it.
    default: ${{ toJSON(matrix) }}

outputs:
  verdict:
    description: keep, revert or blocked. Empty if there was nothing to judge, or once "measure" has uploaded evidence.
  result:
    description: The path of a JSON file that holds the whole result.
  milestone:
    description: The text of each milestone, or empty if there is none.

runs:
  using: node24
  main: dist/action/index.js
