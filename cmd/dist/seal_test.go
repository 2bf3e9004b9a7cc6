package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/base64"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

// emptyProgram builds a Mac program that does nothing.
func emptyProgram(t *testing.T, arch string) []byte {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte("package main\nfunc main() {}\n"), 0o600))
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", "program", "main.go")
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=darwin", "GOARCH="+arch)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return read(t, dir, "program")
}

func sealedApp(t *testing.T, program []byte) string {
	t.Helper()
	app := filepath.Join(t.TempDir(), "Blockfall.app")
	must(t, os.CopyFS(app, fstest.MapFS{
		"Contents/Info.plist":            {Data: read(t, "Info.plist")},
		"Contents/MacOS/blockfall":       {Data: program, Mode: 0o755},
		"Contents/Resources/LICENSE.txt": {Data: []byte("licence")},
	}))
	must(t, seal(app))
	return app
}

// codeDirectory finds the part of a signature that holds the hashes. It shares
// no code with the signer.
func codeDirectory(t *testing.T, program []byte) (directory, signed []byte) {
	t.Helper()
	const loadSignature = 0x1d
	file, err := macho.NewFile(bytes.NewReader(program))
	must(t, err)
	for _, load := range file.Loads {
		raw := load.Raw()
		if file.ByteOrder.Uint32(raw) == loadSignature {
			start := file.ByteOrder.Uint32(raw[8:])
			first := binary.BigEndian.Uint32(program[start+16:])
			return program[start+first:], program[:start]
		}
	}
	t.Fatal("the program has no signature")
	return nil, nil
}

func checkSeal(t *testing.T, app string) {
	t.Helper()
	const adHoc = 2
	directory, signed := codeDirectory(t, read(t, app, "Contents/MacOS/blockfall"))
	flags := binary.BigEndian.Uint32(directory[12:])
	if flags != adHoc {
		t.Errorf("the flags are %#x", flags)
	}
	firstHash := int(binary.BigEndian.Uint32(directory[16:]))
	checkSlot := func(slot int, data []byte) {
		hash := sha256.Sum256(data)
		if !bytes.HasPrefix(directory[firstHash+slot*len(hash):], hash[:]) {
			t.Errorf("slot %d has the wrong hash", slot)
		}
	}
	list := read(t, app, "Contents/_CodeSignature/CodeResources")
	checkSlot(-1, read(t, app, "Contents/Info.plist"))
	checkSlot(-3, list)
	pageSize := 1 << directory[39]
	for slot, page := range slices.Collect(slices.Chunk(signed, pageSize)) {
		checkSlot(slot, page)
	}
	hash := sha256.Sum256([]byte("licence"))
	entry := "<key>Resources/LICENSE.txt</key><dict><key>hash2</key><data>" + base64.StdEncoding.EncodeToString(hash[:])
	if !bytes.Contains(list, []byte(entry)) {
		t.Errorf("the licence is not in\n%s", list)
	}
}

func checkSameCode(t *testing.T, before, after []byte) {
	t.Helper()
	file, err := macho.NewFile(bytes.NewReader(before))
	must(t, err)
	start := file.Section("__text").Offset
	end := file.Segment("__LINKEDIT").Offset
	if !bytes.Equal(before[start:end], after[start:end]) {
		t.Fatal("the seal changed the program's code or data")
	}
}

// The linker signs for arm64 and not for amd64, so the two take different paths.
func TestTheSealCoversTheWholeAppAndIsAlwaysTheSame(t *testing.T) {
	for _, arch := range []string{"arm64", "amd64"} {
		t.Run(arch, func(t *testing.T) {
			program := emptyProgram(t, arch)
			app := sealedApp(t, program)
			checkSameCode(t, program, read(t, app, "Contents/MacOS/blockfall"))
			checkSeal(t, app)
			again := sealedApp(t, program)
			if !bytes.Equal(read(t, app, "Contents/MacOS/blockfall"), read(t, again, "Contents/MacOS/blockfall")) {
				t.Error("two seals differ")
			}
			if runtime.GOOS == "darwin" {
				must(t, exec.Command("codesign", "--verify", "--strict", app).Run())
			}
		})
	}
}

func TestTheSealNamesTheBundle(t *testing.T) {
	if !bytes.Contains(read(t, "Info.plist"), []byte("<string>"+bundleID+"</string>")) {
		t.Error("Info.plist has another identifier")
	}
}
