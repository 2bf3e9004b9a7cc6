package render

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// textures are the mosaics' pictures on the graphics card. Each is uploaded once.
type textures map[*image.RGBA]*ebiten.Image

// paint draws a mosaic as one quad.
func (t *textures) paint(dst *ebiten.Image, m *mark) {
	if *t == nil {
		*t = textures{}
	}
	texture, kept := (*t)[m.picture]
	if !kept {
		texture = ebiten.NewImageFromImage(m.picture)
		(*t)[m.picture] = texture
	}
	clipped := dst.RecyclableSubImage(m.bounds)
	defer clipped.Recycle()
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterNearest, Blend: ebiten.BlendCopy}
	op.GeoM.Scale(float64(m.block), float64(m.block))
	op.GeoM.Translate(float64(m.pen.X), float64(m.pen.Y))
	clipped.DrawImage(texture, &op)
}

// keepOnly frees the pictures that none of the marks shows.
func (t *textures) keepOnly(marks []mark) {
	for picture, texture := range *t {
		if !slices.ContainsFunc(marks, func(m mark) bool { return m.picture == picture }) {
			texture.Deallocate()
			delete(*t, picture)
		}
	}
}
