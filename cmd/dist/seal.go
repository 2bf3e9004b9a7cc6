package main

import (
	"bytes"
	"crypto/sha1"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"github.com/blacktop/go-macho"
	"github.com/blacktop/go-macho/pkg/codesign"
	"github.com/blacktop/go-macho/pkg/codesign/types"
)

// bundleID is the CFBundleIdentifier in Info.plist.
const bundleID = "game.blockfall.Blockfall"

// resourceList has the rules that Apple's codesign writes for any app.
//
//go:embed CodeResources.plist
var resourceList string

// resource is a file of the bundle, with its hashes in base 64.
type resource struct {
	Path   string
	SHA1   string
	SHA256 string
}

// seal signs a Mac app ad hoc. The linker's signature covers only the program, and
// macOS calls a bundle with such a program damaged. No key or time goes into it.
func seal(app string) error {
	contents := filepath.Join(app, "Contents")
	list, err := listResources(os.DirFS(contents))
	if err != nil {
		return err
	}
	folder := filepath.Join(contents, "_CodeSignature")
	err = os.MkdirAll(folder, 0o755)
	if err != nil {
		return err
	}
	err = os.WriteFile(filepath.Join(folder, "CodeResources"), list, 0o644)
	if err != nil {
		return err
	}
	info, err := os.ReadFile(filepath.Join(contents, "Info.plist"))
	if err != nil {
		return err
	}
	return sign(filepath.Join(contents, "MacOS", "blockfall"), info, list)
}

// listResources returns the text of CodeResources.
func listResources(contents fs.FS) ([]byte, error) {
	var resources []resource
	err := fs.WalkDir(contents, "Resources", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(contents, path)
		if err != nil {
			return err
		}
		short := sha1.Sum(data)
		long := sha256.Sum256(data)
		resources = append(resources, resource{
			Path:   path,
			SHA1:   base64.StdEncoding.EncodeToString(short[:]),
			SHA256: base64.StdEncoding.EncodeToString(long[:]),
		})
		return nil
	})
	if err != nil {
		return nil, err
	}
	var list bytes.Buffer
	form := template.Must(template.New("CodeResources").Parse(resourceList))
	err = form.Execute(&list, resources)
	return list.Bytes(), err
}

// sign gives a program a signature that also covers Info.plist and CodeResources.
func sign(path string, info, list []byte) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	program, err := macho.NewFile(bytes.NewReader(data))
	if err != nil {
		return err
	}
	listHash := sha256.Sum256(list)
	err = program.CodeSign(&codesign.Config{
		ID:                  bundleID,
		Flags:               types.ADHOC,
		InfoPlist:           info,
		ResourceDirSlotHash: listHash[:],
	})
	if err != nil {
		return err
	}
	signed, err := withSignature(data, program)
	if err != nil {
		return err
	}
	return os.WriteFile(path, signed, 0o755)
}

// withSignature gives the original bytes the header and the last segment of the signed
// program. The library's own Save closes the gaps that Go's linker leaves between
// segments, which breaks the program.
func withSignature(original []byte, program *macho.File) ([]byte, error) {
	const fixedHeaderSize = 32
	var buffer bytes.Buffer
	err := program.SaveBuffer(&buffer)
	if err != nil {
		return nil, err
	}
	saved := buffer.Bytes()
	last := program.Segment("__LINKEDIT")
	header := saved[:fixedHeaderSize+program.SizeCommands]
	code := original[len(header):last.Offset]
	tail := saved[len(saved)-int(last.Filesz):]
	return slices.Concat(header, code, tail), nil
}
