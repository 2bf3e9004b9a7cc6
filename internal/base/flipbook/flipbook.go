// Package flipbook makes an animated GIF a frame at a time, so that only the finished file is ever in memory.
// A frame holds just the pixels that changed, in a palette of its own.
package flipbook

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// Tick is a GIF's unit of time.
const Tick = 10 * time.Millisecond

const (
	// headerBytes is the length of a GIF's header, if it has no palette for all frames.
	headerBytes = 13
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = 0x3b
)

// Book is a GIF in the making.
type Book struct {
	exact []color.RGBA
	shown *image.RGBA // the latest picture
	file  bytes.Buffer

	// The latest frame waits, since how long it shows is not known until the next.
	waiting image.Paletted
	since   time.Duration

	changes []stroke
	single  bytes.Buffer
}

// stroke is a run of changed pixels of one colour in one row.
type stroke struct {
	at     image.Point
	length int
	color  color.RGBA
}

// New returns an empty book of opaque pictures. Some colours are kept exact, however many others a frame has.
func New(size image.Point, exact []color.RGBA) *Book {
	return &Book{exact: exact, shown: image.NewRGBA(image.Rectangle{Max: size})}
}

// Add shows a picture from some time on. Outside the given areas, it must be the same as the last.
func (b *Book) Add(picture *image.RGBA, areas []image.Rectangle, at time.Duration) error {
	b.changes = b.changes[:0]
	for _, area := range areas {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			b.noteRow(picture, area.Min.X, area.Max.X, y)
		}
	}
	if len(b.changes) == 0 {
		return nil
	}
	err := b.writeWaiting(at)
	b.makeFrame()
	b.since = at
	return err
}

// noteRow finds the changes in part of a row, and takes them over.
func (b *Book) noteRow(picture *image.RGBA, left, right, y int) {
	row := func(of *image.RGBA) []uint8 { return of.Pix[of.PixOffset(left, y):][:4*(right-left)] }
	now, before := row(picture), row(b.shown)
	if bytes.Equal(now, before) {
		return
	}
	for i := 0; i < len(now); {
		pixel, first := [4]uint8(now[i:]), i
		i += 4
		if pixel == [4]uint8(before[first:]) {
			continue
		}
		// It runs on over pixels that have its colour already, which packs better than a gap.
		for i < len(now) && pixel == [4]uint8(now[i:]) {
			i += 4
		}
		b.changes = append(b.changes, stroke{image.Pt(left+first/4, y), (i - first) / 4, color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 0xff}})
	}
	copy(before, now)
}

// makeFrame turns the changes into the frame that waits. The rest of it is clear.
func (b *Book) makeFrame() {
	var bounds image.Rectangle
	pixels := map[color.RGBA]int{}
	for _, s := range b.changes {
		bounds = bounds.Union(image.Rectangle{Min: s.at, Max: s.at.Add(image.Pt(s.length, 1))})
		pixels[s.color] += s.length
	}
	palette, indexOf := paletteFor(pixels, b.exact)
	area := bounds.Dx() * bounds.Dy()
	blank := slices.Grow(b.waiting.Pix[:0], area)[:area]
	clear(blank)
	b.waiting = image.Paletted{Pix: blank, Stride: bounds.Dx(), Rect: bounds, Palette: palette}
	for _, s := range b.changes {
		run, index := blank[b.waiting.PixOffset(s.at.X, s.at.Y):][:s.length], indexOf[s.color]
		for i := range run {
			run[i] = index
		}
	}
}

// writeWaiting adds the frame that waits to the file. The library writes only whole files, so the frame
// is cut out of one that has no other.
func (b *Book) writeWaiting(until time.Duration) error {
	if b.waiting.Rect.Empty() {
		return nil
	}
	b.single.Reset()
	err := gif.EncodeAll(&b.single, &gif.GIF{
		Image: []*image.Paletted{&b.waiting}, Delay: []int{int(until/Tick - b.since/Tick)}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{Width: b.shown.Rect.Dx(), Height: b.shown.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	single := b.single.Bytes()
	if b.file.Len() == 0 {
		b.file.Write(single[:headerBytes])
		b.file.WriteString(loopForever)
	}
	b.file.Write(single[headerBytes : len(single)-1])
	return nil
}

// End returns the file, which starts again at some time.
func (b *Book) End(at time.Duration) ([]byte, error) {
	err := b.writeWaiting(at)
	b.file.WriteByte(trailer)
	return b.file.Bytes(), err
}
