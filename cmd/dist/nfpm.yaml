# dist.sh runs nfpm in its work folder, where the icons and the packed documents are.
name: blockfall
arch: ${GOARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: ${MAINTAINER}
license: MIT
description: |
  Offline block game with replays and a coach
  Classic and modern falling blocks, a placement puzzle, and Versus against a
  bot or a friend. Every game is kept as a replay, and can be reviewed.
depends: [libc6, libx11-6, libgl1, libegl1, libgles2, libxrandr2, libxi6, libxcursor1, libxinerama1]
recommends: [libgl1-mesa-dri, libasound2 | libasound2t64, xclip | xsel | wl-clipboard]
contents:
  - { src: "${FOLDER}/blockfall", dst: /usr/games/blockfall, expand: true }
  # Not every PATH has /usr/games.
  - { src: ../games/blockfall, dst: /usr/bin/blockfall, type: symlink }
  - { src: "${FOLDER}/blockfall.desktop", dst: /usr/share/applications/blockfall.desktop, expand: true }
  - { src: "${FOLDER}/LICENSE.txt", dst: /usr/share/doc/blockfall/copyright, expand: true }
  - { src: "${FOLDER}/THIRD-PARTY.txt", dst: /usr/share/doc/blockfall/THIRD-PARTY.txt, expand: true }
  - { src: "${ROOT}/cmd/dist/blockfall.xml", dst: /usr/share/mime/packages/blockfall.xml, expand: true, file_info: { mode: 0644 } }
  - { src: changelog.gz, dst: /usr/share/doc/blockfall/changelog.gz }
  - { src: NEWS.gz, dst: /usr/share/doc/blockfall/NEWS.gz }
  - { src: blockfall.6.gz, dst: /usr/share/man/man6/blockfall.6.gz }
  - { src: icon-48.png, dst: /usr/share/icons/hicolor/48x48/apps/blockfall.png }
  - { src: icon-256.png, dst: /usr/share/icons/hicolor/256x256/apps/blockfall.png }
