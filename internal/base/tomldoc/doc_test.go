package tomldoc

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding"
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
		"clean":                     clean,
		"byte-order mark":           "\ufeff" + clean,
		"CRLF":                      crlf,
		"CR":                        changed("\n", "\r"),
		"Notepad Unicode":           encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16BE":                  encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), crlf),
		"letter case":               changed("keys", "KEYS", "das", "DAS", "true", "True", "hard_drop", "Hard-Drop"),
		"quoted values":             changed("83", `"83"`, "true", `"yes"`),
		"no quotes":                 changed(`"`, ""),
		"curly quotes":              changed(`"Zoë"`, "“Zoë”", `"Up"`, "“Up”"),
		"no-break spaces":           changed(" = ", "\u00a0=\u00a0"),
		"a key given twice":         changed("das =", "das = 1\ndas ="),
		"a section pasted again":    changed("83", "1") + "[keys]\ndas = 83\n",
		"a key in two cases":        changed("das =", "das = 1\nDAS ="),
		"a section in two cases":    changed("83", "1") + "[KEYS]\ndas = 83\n",
		"an array on several lines": changed(`["Up", "X"]`, "[\n  “Up”, # ]\n  'X',\n]"),
		"a fraction":                changed("83", "83.3"),
		"a unit":                    changed("83", "83 ms"),
		"a decimal point":           changed("83", "83.0"),
		"a leading zero":            changed("83", "083"),
		"no last line end":          strings.TrimSpace(clean),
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

func parsed(t *testing.T, text string) *Doc {
	t.Helper()
	doc, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func texts(doc *Doc) map[Key]string {
	all := map[Key]string{}
	for key, value := range doc.Values() {
		all[key] = value.Text()
	}
	return all
}

func TestAWrongLineCostsOnlyItselfAndSurvivesASave(t *testing.T) {
	before := func(wrong string) string { return strings.Replace(clean, "das", wrong+"\ndas", 1) }
	for text, want := range map[string][]int{
		before("arr: 0"): {6}, before("das 100"): {6}, before("; note"): {6}, before("// note"): {6}, before("\x00\x01"): {6},
		before("= 3"): {6}, before(`["C", "X"]`): {6}, before(`"a = 3`): {6}, before(`a = """b`): {6}, before(`a = ["b",`): {6}, before("a = {b = 1,"): {6},
		before("a = [\n  B\n  Space]"):                              {6, 7, 8},
		before(strings.Repeat("a.", 30_000) + "a = 1"):              {6},
		before("a = " + strings.Repeat("[", 30_000)):                {6},
		before("a = [{" + strings.Repeat("a.", 30_000) + "a = 1}]"): {6},
		strings.Replace(clean, "[keys]", "[keys", 1):                {4},
		strings.Replace(clean, "[keys]", "keys]", 1):                {4},
		strings.Replace(clean, "[keys]", "[keys] ; mine", 1):        {4},
		clean + `a = "Zo`: {8}, clean + "a =": {8}, clean + "[ke": {8}, clean + "a = [\n'b',": {8, 9}, clean + "\x00\x00": {8},
	} {
		doc := parsed(t, text)
		values := texts(parsed(t, clean))
		if !slices.Equal(doc.Skipped(), want) || !cmp.Equal(texts(doc), values) {
			t.Errorf("%.90q: skipped %v, and read %.90v", text, doc.Skipped(), texts(doc))
		}
		for _, key := range []Key{"keys.das", "keys.grid", "window.width"} {
			values[key] = "7"
			if err := doc.Set(key, Int(7)); err != nil {
				t.Fatal(err)
			}
		}
		saved := string(doc.Bytes())
		wrong := strings.Split(text, "\n")[want[0]-1]
		if !strings.Contains(saved, wrong+"\n") || !cmp.Equal(texts(parsed(t, saved)), values) {
			t.Errorf("%.90q was saved as %.200q", text, saved)
		}
	}
}

func TestAFileWithNothingUsableOrPastALimitIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"\x01\x02\x03": "line 1", "\n[ke": "line 2", "\x89PNG\n\x00\x00\na=b\n\x02": "UTF-8",
		encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean): "UTF-8",
		strings.Repeat("a.", 30_000) + "a = 1":                                    "line 1", "[" + strings.Repeat("a.", 30_000) + "a]": "line 1",
		strings.Repeat("a = 1\n", maxLines+1): "5000 lines", clean + strings.Repeat(" ", maxBytes): "256 kB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestSetFollowsTheLayoutOfItsTable(t *testing.T) {
	for text, want := range map[string]string{
		"window = {width = 3, mine = 4} # a": "window = {width = 7, mine = 4} # a",
		"window = {mine = 4} # a":            "window = {mine = 4, width = 7} # a",
		"window.mine = 4 # a\n[keys]":        "window.mine = 4 # a\nwindow.width = 7\n[keys]",
		"[window] # a\n[keys]":               "[window] # a\nwidth = 7\n[keys]",
		"[window]\nwidth=1\nWIDTH=2":         "[window]\nwidth=1\nWIDTH = 7",
	} {
		doc := parsed(t, text)
		err := doc.Set("window.width", Int(7))
		if err != nil || string(doc.Bytes()) != want || toml.Unmarshal(doc.Bytes(), new(any)) != nil {
			t.Errorf("%q: got %q and %v", text, doc.Bytes(), err)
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
		if err != nil || len(data) > maxLines/2 || len(text) > maxValueBytes/8 {
			return
		}
		before := doc.Values()
		text = strings.ToValidUTF8(text, "")
		if err := doc.Set("window.width", String(text)); err != nil {
			t.Fatal(err)
		}
		again, err := Parse(doc.Bytes())
		if err != nil {
			t.Fatalf("%q no longer parses: %v", doc.Bytes(), err)
		}
		after := again.Values()
		if after["window.width"].decoded != text {
			t.Fatalf("the value reads back as %v from %q", after["window.width"], doc.Bytes())
		}
		for key, value := range before {
			if key != "window.width" && after[key].Typed != value.Typed {
				t.Fatalf("%s was lost from %q", key, doc.Bytes())
			}
		}
	})
}

func TestALineInAnotherEncodingIsNamedAndItsBytesStay(t *testing.T) {
	const korean = "name = \"\xb9\xce\xbc\xf6\"\n"
	doc := parsed(t, "[player]\n"+korean+"mode = 'zen'\n")
	err := doc.Set("player.mode", String("dig"))
	if got := fmt.Sprint(err, doc.NotUTF8(), texts(doc)); got != "<nil> [2] map[player.mode:dig]" || !strings.Contains(string(doc.Bytes()), korean) {
		t.Errorf("got %s in %q", got, doc.Bytes())
	}
}
