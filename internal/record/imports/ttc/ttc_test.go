package ttc

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

const sample = `{"controls":{"style":"custom","custom":{"moveLeft":["","KEYF",null],"hold":["ShiftRight","KEYV"],"exit":null,"chat":7}},` +
	`"handling":{"arr":0,"das":6.3,"dcd":"2","sdf":41,"safelock":false,"may20g":true,"irs":"tap"},"volume":{"music":1}}`

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	want := &File{
		DAS: new(6.3), ARR: new(0.0), DASCut: new(2.0), SoftDrop: new(41.0), SafeLock: new(false), SoftDropFirst: new(true),
		Style: Custom, Keys: map[Action][]string{MoveLeft: {"KEYF"}, Hold: {"SHIFTRIGHT", "KEYV"}},
	}
	var pretty bytes.Buffer
	notIndented := json.Indent(&pretty, []byte(sample), "", "\t")
	wide, notEncoded := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err := errors.Join(notIndented, notEncoded); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"capitals": strings.Replace(sample, `:"custom"`, `:" Custom"`, 1), "no style": strings.Replace(sample, `"style":"custom",`, "", 1),
		"plain": sample, "marked": "\ufeff" + sample, "UTF-16": wide, "pretty": strings.ReplaceAll("\n"+pretty.String()+"\n", "\n", "\r\n"),
	} {
		got, err := Decode([]byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v, -want +got:\n%s", name, err, diff)
		}
	}
}

func TestCustomKeysCountOnlyInThatStyle(t *testing.T) {
	t.Parallel()
	got, err := Decode([]byte(strings.Replace(sample, `"style":"custom"`, `"style":"guideline"`, 1)))
	if err != nil || got.Style != Guideline || got.Keys != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAWrongFileIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	keys := func(list string) string { return `{"controls":{"style":"custom","custom":{"hold":` + list + `}}}` }
	for _, tt := range []struct {
		text  string
		kind  error
		cause string
	}{
		{" \r\n", ErrForeign, "it is empty"},
		{"ttcf\x00\x01\x00\x00", ErrForeign, "no JSON object"}, // a collection of fonts has the same ending
		{`{"replay":{}}`, ErrForeign, "neither handling nor controls"},
		{sample + strings.Repeat(" ", maxFileBytes), ErrForeign, "larger than 1 MB"},
		{sample[:50], ErrDamaged, "unexpected end"},
		{`{"handling":[]}`, ErrDamaged, "handling must be an object"},
		{`{"handling":{"das":"fast"}}`, ErrDamaged, "handling.das must be a number"},
		{`{"handling":{"arr":1e999}}`, ErrDamaged, "handling.arr must be a number"},
		{`{"handling":{"cancel":2}}`, ErrDamaged, "handling.cancel must be true or false"},
		{keys(`"KEYC"`), ErrDamaged, "controls.custom.hold must be a list of keys"},
		{keys(`[` + strings.Repeat(`"KEYC",`, mostKeys) + `"KEYV"]`), ErrDamaged, "at most 32 keys"},
	} {
		if _, err := Decode([]byte(tt.text)); !errors.Is(err, tt.kind) || !strings.Contains(err.Error(), tt.cause) {
			t.Errorf("%.60q: got %v, want %v: %s", tt.text, err, tt.kind, tt.cause)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte(`{"handling":{"das":-1e3},"controls":{"style":"wasd"}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Decode(data)
		if err != nil {
			if !errors.Is(err, ErrForeign) && !errors.Is(err, ErrDamaged) {
				t.Errorf("an error of no kind: %v", err)
			}
			return
		}
		for _, n := range []*float64{file.DAS, file.ARR, file.DASCut, file.SoftDrop} {
			if n != nil && (*n < -maxAmount || *n > maxAmount) {
				t.Errorf("%v got through", *n)
			}
		}
	})
}
