package theme

import (
	"sync"

	"github.com/pelletier/go-toml/v2"

	"blockfall/assets"
	"blockfall/internal/base/must"
	"blockfall/render"
)

// Skin is a look for cells, which so many stars of the Journey give.
type Skin struct {
	render.Skin
	Name  string
	Stars int
}

// Skins returns them in the order in which they are earned. They must not be changed.
func Skins() []Skin { return skins() }

var skins = sync.OnceValue(func() []Skin {
	var file struct{ Skin []Skin }
	err := toml.Unmarshal(assets.Skins, &file)
	return must.Get(file.Skin, err)
})

// SkinNames returns the skins' names.
func SkinNames() (names []string) {
	for _, s := range Skins() {
		names = append(names, s.Name)
	}
	return names
}

// SkinsFor returns how many skins some stars have earned.
func SkinsFor(stars int) (count int) {
	for _, s := range Skins() {
		if stars >= s.Stars {
			count++
		}
	}
	return count
}
