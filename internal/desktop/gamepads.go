package desktop

import (
	"os"

	"blockfall/input"
	"blockfall/internal/data/notice"
	"blockfall/internal/data/store"
)

// loadMappings adds the player's layouts of gamepads. The variable comes last and so wins, as it does in SDL.
func loadMappings(data *store.Store) {
	add := func(source, text string) {
		for _, n := range notice.OfLines(notice.SkippedMappings, input.AddMappings(text)) {
			n.File = source
			data.Tell(n)
		}
	}
	add(store.MappingsFile, data.ReadMappings())
	add(input.MappingsVariable, os.Getenv(input.MappingsVariable))
}

// tellOfUnknown says how to make gamepads work that have no mapping. The store tells of each only once.
func tellOfUnknown(data *store.Store, pads []input.UnknownPad) {
	for _, pad := range pads {
		data.Tell(notice.Notice{Trouble: notice.UnknownPad, File: store.MappingsFile, Key: pad.ID, Detail: pad.Name})
	}
}
