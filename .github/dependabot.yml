version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
  # An update of a bundled package fails CI until someone runs `npm run bundle` on its branch.
  - package-ecosystem: npm
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    groups:
      compatible: { update-types: [minor, patch] }
    ignore:
      # Their next major versions need Node 22, or break ncc.
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
      - { dependency-name: commander, update-types: ['version-update:semver-major'] }
      - { dependency-name: execa, update-types: ['version-update:semver-major'] }
      - { dependency-name: fast-check, update-types: ['version-update:semver-major'] }
      - { dependency-name: typescript, update-types: ['version-update:semver-major'] }
