appId: app.quarterless.arcade
productName: Quarterless
artifactName: quarterless-${version}-${os}-${arch}.${ext}
publish: null
extends:
  # The desktop entry's actions, made from the list of games.
  - tools/build/desktop-actions.ts
  # The fuses, and the launcher for Linux.
  - tools/build/after-pack.ts

directories:
  output: dist
  buildResources: resources

# Everything is bundled, so there is no node_modules to pack.
files:
  - out/main
  - out/preload
  - out/renderer
  - LICENSE
  - '!node_modules'
npmRebuild: false
electronLanguages: [en-US, zh-CN, pt-BR, sw]

fileAssociations:
  - { ext: qreplay, name: Quarterless replay, mimeType: application/x-quarterless-replay, role: Viewer }
  - { ext: sok, name: Sokoban levels, mimeType: application/x-sokoban-sok, role: Viewer }
  - { ext: xsb, name: Sokoban levels, mimeType: application/x-sokoban-xsb, role: Viewer }
  - { ext: slc, name: Sokoban levels, mimeType: application/x-sokoban-slc, role: Viewer }

win:
  executableName: quarterless
  icon: resources/icons/256x256.png
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  icon: resources/icons/1024x1024.png
  category: public.app-category.arcade-games
  executableName: quarterless
  target:
    - target: dmg
      arch: [x64, arm64]

linux:
  executableName: quarterless
  icon: resources/icons
  category: Game;ArcadeGame;LogicGame
  synopsis: Four classic games, with no ads, account or network
  maintainer: The Quarterless authors
  syncDesktopName: true
  target: [AppImage, deb, tar.gz]
appImage:
  # The default is --no-sandbox.
  executableArgs: []
deb:
  afterInstall: resources/linux/after-install
