package desktop

import (
	"image"

	"blockfall/internal/ui/theme"
	"blockfall/render"
)

// icon gives the window its icon, once.
type icon struct {
	set  func([]image.Image)
	done bool
}

// offer sets the icon unless the window is fullscreen. There Ebitengine cannot set
// it, and would convert the pictures again in every frame.
func (i *icon) offer(fullscreen bool) {
	if i.done || fullscreen {
		return
	}
	i.done = true
	var pictures []image.Image
	for _, side := range [...]int{16, 32, 48, 128} {
		pictures = append(pictures, render.Icon(side, theme.Default()))
	}
	i.set(pictures)
}
