package input

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

const testID = "03000000f1f10000a2a2000010010000"

func TestAWrongMappingLosesNoOther(t *testing.T) {
	t.Parallel()
	var used []string
	skipped := eachMapping(strings.NewReplacer("ID", testID).Replace(`# a note

ID,First,a:b0,dpup:h0.1,lefty:-a1~,platform:Linux,
ID,Cut short,a:b
not an ID,Pad,a:b0
ID,No control,platform:Linux
ID,No value,a:b0,b
ID,Before the first,a:b-1
ID,Elsewhere,a:b0,platform:Amiga
  0300AB12F1F10000A2A2000010010000 , Last , A: B2, x:, crc:ab12,hint:!SDL_X:=1,sdk>=:29,platform:mac os x`), func(mapping string) error {
		used = append(used, mapping)
		return nil
	})
	want := []string{testID + ",First,a:b0,dpup:h0.1,lefty:-a1~,platform:Linux", testID + ",Last,a:b2,platform:Mac OS X"}
	if !slices.Equal(used, want) || !slices.Equal(skipped, []int{4, 5, 6, 7, 8, 9}) {
		t.Errorf("used %q, and skipped %v", used, skipped)
	}
}

// FuzzMappings checks that Ebitengine takes whatever passes for a mapping.
func FuzzMappings(f *testing.F) {
	f.Add(testID + ",Pad,a:b0,dpup:h0.1,lefty:+a1~,crc:12ab,platform:linux,")
	f.Add("xinput,,a:b0,:")
	f.Fuzz(func(t *testing.T, text string) {
		eachMapping(text, func(mapping string) error {
			_, err := ebiten.UpdateStandardGamepadLayoutMappings(mapping)
			if err != nil {
				t.Errorf("%q: %v", mapping, err)
			}
			return err
		})
	})
}
