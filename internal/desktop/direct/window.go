package direct

import (
	"encoding/binary"
	"errors"
	"image"
	"math/bits"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

const (
	// mostBytes of pixels go in one request. X takes 256 kB, and a row of the widest window fits.
	mostBytes = 128 << 10
	// margin is black round the picture, which a fractional scale may leave a little smaller than the window.
	margin = 4
)

// Window shows pictures in a window that another connection made. The server keeps a copy of the picture. Changes go
// there first and then to the window in one step, so that no half-drawn frame shows, and the copy fills what is uncovered.
type Window struct {
	conn   *xgb.Conn
	window xproto.Window
	depth  byte
	pen    xproto.Gcontext
	strip  []byte

	mu   sync.Mutex
	kept xproto.Pixmap
	size image.Point // of the picture in kept; zero before the first
}

// Open finds the window with a title, which no other may have.
func Open(title string) (*Window, error) {
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	w := &Window{conn: conn}
	if err := w.attach(title); err != nil {
		conn.Close()
		return nil, err
	}
	go w.answerExposures()
	return w, nil
}

func (w *Window) attach(title string) (err error) {
	w.window, err = find(w.conn, title)
	if err != nil {
		return err
	}
	var depthErr, penErr, keptErr error
	w.depth, depthErr = depthOf(w.conn, w.window)
	w.pen, penErr = xproto.NewGcontextId(w.conn)
	w.kept, keptErr = xproto.NewPixmapId(w.conn)
	if err := errors.Join(depthErr, penErr, keptErr); err != nil {
		return err
	}
	const black, off = 0xff000000, 0
	xproto.CreateGC(w.conn, w.pen, xproto.Drawable(w.window), xproto.GcForeground|xproto.GcGraphicsExposures, []uint32{black, off})
	xproto.ChangeWindowAttributes(w.conn, w.window, xproto.CwEventMask, []uint32{xproto.EventMaskExposure})
	return stopResizeSync(w.conn, w.window)
}

// Show sends the areas of a picture that have changed, and waits until they are in the window.
// A picture of a new size has changed all over.
func (w *Window) Show(picture *image.RGBA, changed []image.Rectangle) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	var box image.Rectangle
	if size := picture.Rect.Size(); size != w.size {
		box = w.resize(size)
	}
	for _, area := range changed {
		w.send(picture, area)
		box = box.Union(area)
	}
	if box.Empty() {
		return nil
	}
	return w.reveal(box)
}

// resize replaces the server's copy with a black one, and returns its bounds.
func (w *Window) resize(size image.Point) image.Rectangle {
	if w.size != (image.Point{}) {
		xproto.FreePixmap(w.conn, w.kept)
	}
	w.size = size
	whole := xproto.Rectangle{Width: uint16(size.X + margin), Height: uint16(size.Y + margin)}
	xproto.CreatePixmap(w.conn, w.depth, w.kept, xproto.Drawable(w.window), whole.Width, whole.Height)
	xproto.PolyFillRectangle(w.conn, xproto.Drawable(w.kept), w.pen, []xproto.Rectangle{whole})
	return image.Rect(0, 0, int(whole.Width), int(whole.Height))
}

// send puts an area in the server's copy, a strip at a time.
func (w *Window) send(picture *image.RGBA, area image.Rectangle) {
	rowBytes := 4 * area.Dx()
	rows := max(mostBytes/rowBytes, 1)
	for top := area.Min.Y; top < area.Max.Y; top += rows {
		bottom := min(top+rows, area.Max.Y)
		w.strip = w.strip[:0]
		for y := top; y < bottom; y++ {
			w.strip = append(w.strip, picture.Pix[picture.PixOffset(area.Min.X, y):][:rowBytes]...)
		}
		swapRedAndBlue(w.strip)
		xproto.PutImage(w.conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.kept), w.pen,
			uint16(area.Dx()), uint16(bottom-top), int16(area.Min.X), int16(top), 0, w.depth, w.strip)
	}
}

func swapRedAndBlue(pixels []byte) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		rgba := binary.BigEndian.Uint32(pixels)
		binary.LittleEndian.PutUint32(pixels, bits.RotateLeft32(rgba, -8))
	}
}

// reveal copies part of the server's copy to the window.
func (w *Window) reveal(r image.Rectangle) error {
	x, y := int16(r.Min.X), int16(r.Min.Y)
	return xproto.CopyAreaChecked(w.conn, xproto.Drawable(w.kept), xproto.Drawable(w.window), w.pen, x, y, x, y, uint16(r.Dx()), uint16(r.Dy())).Check()
}

// answerExposures fills what is uncovered, until the connection closes.
func (w *Window) answerExposures() {
	var uncovered image.Rectangle
	for {
		event, err := w.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		e, exposed := event.(xproto.ExposeEvent)
		if !exposed {
			continue
		}
		uncovered = uncovered.Union(image.Rect(0, 0, int(e.Width), int(e.Height)).Add(image.Pt(int(e.X), int(e.Y))))
		if e.Count == 0 {
			w.refill(uncovered)
			uncovered = image.Rectangle{}
		}
	}
}

func (w *Window) refill(r image.Rectangle) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.size != (image.Point{}) {
		// The next Show meets the same fault, and reports it.
		_ = w.reveal(r)
	}
}

// Close lets go of the window, which stays open.
func (w *Window) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.size = image.Point{}
	w.conn.Close()
}
