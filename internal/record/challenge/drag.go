package challenge

// Drag is a challenge in the drag game.
type Drag struct{}
