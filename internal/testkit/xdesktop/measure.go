package xdesktop

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb/xproto"
)

func (d *Desktop) root() xproto.Window { return xproto.Setup(d.conn).DefaultScreen(d.conn).Root }

// grab returns part of the screen.
func (d *Desktop) grab(area image.Rectangle) Picture {
	d.t.Helper()
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root()),
		int16(area.Min.X), int16(area.Min.Y), uint16(area.Dx()), uint16(area.Dy()), ^uint32(0)).Reply()
	d.must(err)
	return Picture{Size: area.Size(), held: image.Rectangle{Max: area.Size()}, pixels: reply.Data}
}

// differs reports whether two pictures clearly differ. Of every fifth pixel, twenty
// must have changed strongly, so that a fade is no change.
func (p Picture) differs(q Picture) bool {
	const stride, strong, spot = 5 * 4, 70, 20
	changed := 0
	for i := 0; i+2 < len(p.pixels); i += stride {
		for c := i; c < i+3; c++ {
			if max(p.pixels[c], q.pixels[c])-min(p.pixels[c], q.pixels[c]) > strong {
				changed++
				break
			}
		}
	}
	return changed >= spot
}

// TimeChange does something, and returns how long part of the screen took to change.
func (d *Desktop) TimeChange(area image.Rectangle, limit time.Duration, act func()) (took time.Duration, changed bool) {
	before := d.grab(area)
	began := time.Now()
	act()
	for time.Since(began) < limit {
		if before.differs(d.grab(area)) {
			return time.Since(began), true
		}
		time.Sleep(500 * time.Microsecond)
	}
	return limit, false
}

func (w *Window) proc(name string) string {
	w.t.Helper()
	if w.hasExited() {
		w.t.Fatalf("the program has ended (%v):\n%s", w.program.ProcessState, w.output)
	}
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", w.program.Process.Pid, name))
	w.must(err)
	return string(text)
}

// HasLoaded reports whether the program has loaded a library.
func (w *Window) HasLoaded(library string) bool { return strings.Contains(w.proc("maps"), library) }

// CPU returns the percentage of one core that the program uses over the next period.
func (w *Window) CPU(period time.Duration) float64 {
	w.t.Helper()
	return w.CPUWhile(func() { time.Sleep(period) })
}

// CPUWhile does something, and returns the percentage of one core that the program used meanwhile.
func (w *Window) CPUWhile(act func()) float64 {
	w.t.Helper()
	before, began := processorTime(w.proc("stat")), time.Now()
	act()
	return 100 * (processorTime(w.proc("stat")) - before).Seconds() / time.Since(began).Seconds()
}

// Work returns the processor time that the program and the X server have used so far.
func (w *Window) Work() time.Duration {
	w.t.Helper()
	server, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", w.serverPID))
	w.must(err)
	return processorTime(w.proc("stat")) + processorTime(string(server))
}

// processorTime reads a process's stat file, which counts in hundredths of a second.
func processorTime(stat string) time.Duration {
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return time.Duration(user+system) * 10 * time.Millisecond
}

// Memory returns the program's resident memory in MiB, now and at its peak.
func (w *Window) Memory() (now, peak float64) {
	w.t.Helper()
	read := func(name string) float64 {
		_, rest, _ := strings.Cut(w.proc("status"), name)
		var kib float64
		_, err := fmt.Sscan(rest, &kib)
		w.must(err)
		return kib / 1024
	}
	return read("VmRSS:"), read("VmHWM:")
}

// NetworkSockets counts the program's TCP and UDP sockets.
func (w *Window) NetworkSockets() (count int) {
	process, tables := fmt.Sprint("/proc/", w.program.Process.Pid), ""
	for _, name := range []string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(filepath.Join(process, "net", name))
		tables += string(table)
	}
	files, _ := filepath.Glob(filepath.Join(process, "fd", "*"))
	for _, file := range files {
		target, _ := os.Readlink(file)
		if inode, isSocket := strings.CutPrefix(target, "socket:["); isSocket && strings.Contains(tables, " "+strings.TrimSuffix(inode, "]")+" ") {
			count++
		}
	}
	return count
}
