// Phaser's `exports` hide its sources, so the builds and `tsconfig.json` map these paths.

declare module 'phaser/src/physics/arcade/World.js' {
  import type Phaser from 'phaser'

  const World: new (
    scene: { sys: { scale: { width: number; height: number } } },
    config: Phaser.Types.Physics.Arcade.ArcadeWorldConfig,
  ) => Phaser.Physics.Arcade.World
  export default World
}

declare module 'phaser/src/physics/arcade/Body.js' {
  import type Phaser from 'phaser'

  const Body: new (world: Phaser.Physics.Arcade.World) => Phaser.Physics.Arcade.Body
  export default Body
}
