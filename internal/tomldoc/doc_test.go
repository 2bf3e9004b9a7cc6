package tomldoc

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const clean = "# mine\nname = \"Zoë\"\n\n[keys]\nhard_drop = [\"Up\", \"X\"]\ndas = 83 # fast\nghost = true\n"

func encoded(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	out, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestAFileAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"clean":                  clean,
		"byte-order mark":        "\ufeff" + clean,
		"CRLF":                   crlf,
		"CR":                     changed("\n", "\r"),
		"Notepad Unicode":        encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16BE":               encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), crlf),
		"UTF-16, no mark":        encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"Notepad ANSI":           encoded(t, charmap.Windows1252, crlf),
		"letter case":            changed("keys", "KEYS", "das", "DAS", "true", "True", "hard_drop", "Hard-Drop"),
		"quoted values":          changed("83", `"83"`, "true", `"yes"`),
		"no quotes":              changed(`"`, ""),
		"curly quotes":           changed(`"Zoë"`, "“Zoë”", `"Up"`, "“Up”"),
		"no-break spaces":        changed(" = ", "\u00a0=\u00a0"),
		"a key given twice":      changed("das =", "das = 1\ndas ="),
		"a section pasted again": changed("83", "1") + "[keys]\ndas = 83\n",
		"a fraction":             changed("83", "83.3"),
		"a unit":                 changed("83", "83 ms"),
		"a decimal point":        changed("83", "83.0"),
		"a leading zero":         changed("83", "083"),
		"no last line end":       strings.TrimSpace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := Parse([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			v := doc.Values()
			das, _ := v["keys.das"].Int("ms")
			ghost, _ := v["keys.ghost"].Bool()
			if v["name"].Text() != "Zoë" || das != 83 || !ghost || !cmp.Equal(v["keys.hard_drop"].List(), []string{"Up", "X"}) {
				t.Errorf("got %v", v)
			}
		})
	}
}

func TestWhatIsNotTOMLIsRefusedByLine(t *testing.T) {
	for text, line := range map[string]string{
		"a = 1\nname = \"Zo": "line 2", "a = 1\nb =": "line 2", "a = 1\n\n[ke": "line 3", "\x01\x02\x03": "line 1",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), line) {
			t.Errorf("%q: got %v, want an error at %s", text, err, line)
		}
	}
}

func TestSetChangesOnlyItsValue(t *testing.T) {
	for _, tt := range []struct {
		key     Key
		literal Literal
		want    string
	}{
		{"keys.das", Int(100), strings.Replace(clean, "83", "100", 1)},
		{"keys.hard_drop", List(nil), strings.Replace(clean, `["Up", "X"]`, "[]", 1)},
		{"name", String("a\"\\#\n"), strings.Replace(clean, `"Zoë"`, `"a\"\\#\u000a"`, 1)},
		{"keys.grid", Bool(false), clean + "grid = false\n"},
		{"mode", String("zen"), strings.Replace(clean, "\n\n", "\nmode = \"zen\"\n\n", 1)},
		{"window.width", Int(1), clean + "\n[window]\nwidth = 1\n"},
	} {
		doc, _ := Parse([]byte(clean))
		if err := doc.Set(tt.key, tt.literal); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(tt.want, string(doc.Bytes())); diff != "" {
			t.Errorf("%s:\n%s", tt.key, diff)
		}
	}
}

func FuzzParseAndSet(f *testing.F) {
	for _, seed := range []string{clean, "window = {width = 3, mine = 4}", "Window.Width = 2", "[[window]]\nwidth = 1", "[window.width]\na = 1"} {
		f.Add([]byte(seed), "Zoë")
	}
	f.Fuzz(func(t *testing.T, data []byte, text string) {
		doc, err := Parse(data)
		if err != nil {
			return
		}
		before := doc.Values()
		text = strings.ToValidUTF8(text, "")
		if err := doc.Set("window.width", String(text)); err != nil {
			t.Fatal(err)
		}
		again, err := parseStrictly(string(doc.Bytes()))
		if err != nil {
			t.Fatalf("%q no longer parses: %v", doc.Bytes(), err)
		}
		after := again.Values()
		if after["window.width"].decoded != text {
			t.Fatalf("the value reads back as %v from %q", after["window.width"], doc.Bytes())
		}
		for key := range before {
			if _, kept := after[key]; !kept && key != "window" && !strings.HasPrefix(string(key), "window.width") {
				t.Fatalf("%s was lost from %q", key, doc.Bytes())
			}
		}
	})
}
