// Command dist draws the program's icon in the forms that the downloads need, and seals
// the Mac app. dist.sh, beside it, makes the downloads.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"blockfall/internal/ui/theme"
	"blockfall/render"
)

func main() {
	steps := map[string]func(path string) error{"icons": writeIcons, "seal": seal}
	if len(os.Args) != 3 || steps[os.Args[1]] == nil {
		log.Fatal("usage: dist icons FOLDER, or dist seal APP")
	}
	err := steps[os.Args[1]](os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
}

// icnsTypes names the sizes that a macOS icon holds as PNG.
var icnsTypes = map[int]string{128: "ic07", 256: "ic08", 512: "ic09"}

// chunk encodes one part of an .icns file: its type, its whole length, and its data.
func chunk(kind string, data []byte) []byte {
	return slices.Concat([]byte(kind), binary.BigEndian.AppendUint32(nil, uint32(8+len(data))), data)
}

func writeIcons(dir string) (err error) {
	var icns []byte
	for _, side := range []int{16, 32, 48, 128, 256, 512} {
		var picture bytes.Buffer
		err = errors.Join(err, png.Encode(&picture, render.Icon(side, theme.Default())))
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, fmt.Sprintf("icon-%d.png", side)), picture.Bytes(), 0o644))
		if kind, ok := icnsTypes[side]; ok {
			icns = append(icns, chunk(kind, picture.Bytes())...)
		}
	}
	return errors.Join(err, os.WriteFile(filepath.Join(dir, "blockfall.icns"), chunk("icns", icns), 0o644))
}
