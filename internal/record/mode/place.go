package mode

// Place is where a game is played: its scenery and its tune.
type Place uint8

// The places, in the order in which Marathon travels through them.
const (
	Harbour Place = iota
	Orchard
	Caves
	Glacier
	Foundry
	Observatory
	PlaceCount
)

// Name returns the place's name in files.
func (p Place) Name() string {
	return [PlaceCount]string{"harbour", "orchard", "caves", "glacier", "foundry", "observatory"}[p]
}

// PlaceAt returns where a game is at a level.
func (s Spec) PlaceAt(level int) Place {
	look := s.Mode.Look()
	if look.PlaceEvery == 0 {
		return look.Place
	}
	return min(look.Place+Place(min(max(level-1, 0)/look.PlaceEvery, int(PlaceCount))), PlaceCount-1)
}
