# dist.sh runs nfpm in its work folder, where the icons are.
name: blockfall
arch: ${GOARCH}
version: ${VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Blockfall authors
license: MIT
description: |
  Offline block game with replays and a coach
  Classic and modern falling blocks, a placement puzzle, and Versus against a
  bot or a friend. Every game is kept as a replay, and can be reviewed.
depends: [libc6, libx11-6, libgl1, libegl1, libgles2, libxrandr2, libxi6, libxcursor1, libxinerama1]
recommends: [libgl1-mesa-dri, libasound2 | libasound2t64, xclip | xsel | wl-clipboard]
contents:
  - { src: "${FOLDER}/blockfall", dst: /usr/bin/blockfall, expand: true }
  - { src: "${FOLDER}/blockfall.desktop", dst: /usr/share/applications/blockfall.desktop, expand: true }
  - { src: "${FOLDER}/LICENSE.txt", dst: /usr/share/doc/blockfall/copyright, expand: true }
  - { src: "${FOLDER}/THIRD-PARTY.txt", dst: /usr/share/doc/blockfall/THIRD-PARTY.txt, expand: true }
  - { src: "${ROOT}/cmd/dist/blockfall.xml", dst: /usr/share/mime/packages/blockfall.xml, expand: true, file_info: { mode: 0644 } }
  - { src: icon-48.png, dst: /usr/share/icons/hicolor/48x48/apps/blockfall.png }
  - { src: icon-256.png, dst: /usr/share/icons/hicolor/256x256/apps/blockfall.png }
