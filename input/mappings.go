package input

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// MappingsVariable holds mappings for every program that uses SDL. Steam sets it too.
const MappingsVariable = "SDL_GAMECONTROLLERCONFIG"

var (
	padID = regexp.MustCompile(`^([0-9a-f]{32}|xinput|hidapi|default)$`)
	// idWithChecksum is an ID of a bus, a checksum of the name, a vendor and a product.
	idWithChecksum = regexp.MustCompile(`^(..00)....(....0000....0000.{8})$`)
	// padInput is a button, a hat's direction, or an axis, which may be halved or inverted.
	padInput = regexp.MustCompile(`^(b\d{1,3}|h\d\.\d{1,2}|[+-]?a\d{1,3}~?)$`)

	// sdlOnlyFields name no control, and Ebitengine would refuse a line for them.
	sdlOnlyFields = []string{"crc", "hint", "type", "face", "sdk>=", "sdk<="}
	platforms     = []string{"Windows", "Mac OS X", "Linux", "Android", "iOS"}
)

// AddMappings gives gamepads the standard layout, from lines in SDL's form. A later line for a gamepad
// replaces an earlier one. It returns the numbers of the lines that cannot be read, and uses the rest.
func AddMappings(text string) (skipped []int) {
	return eachMapping(text, func(mapping string) error {
		_, err := ebiten.UpdateStandardGamepadLayoutMappings(mapping)
		return err
	})
}

// eachMapping gives use one line at a time, since Ebitengine drops all that it is given for one fault.
func eachMapping(text string, use func(mapping string) error) (skipped []int) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		mapping, ok := tidyMapping(line)
		if !ok || use(mapping) != nil {
			skipped = append(skipped, number)
		}
	}
	return skipped
}

// tidyMapping spells a line as Ebitengine wants it, which would pass over some faults in silence.
func tidyMapping(line string) (mapping string, ok bool) {
	fields := strings.Split(line, ",")
	id := strings.ToLower(strings.TrimSpace(fields[0]))
	if len(fields) < 3 || !padID.MatchString(id) {
		return "", false
	}
	// Newer versions of SDL fill in the checksum, which Ebitengine's IDs lack.
	kept := []string{idWithChecksum.ReplaceAllString(id, "${1}0000${2}"), strings.TrimSpace(fields[1])}
	hasControl := false
	for _, field := range fields[2:] {
		name, value, isPair := strings.Cut(strings.ToLower(field), ":")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		platform := slices.IndexFunc(platforms, func(p string) bool { return strings.EqualFold(p, value) })
		switch {
		case value == "" && (isPair || name == ""), slices.Contains(sdlOnlyFields, name):
		case name == "platform" && platform >= 0:
			kept = append(kept, name+":"+platforms[platform])
		case name != "platform" && padInput.MatchString(value):
			kept, hasControl = append(kept, name+":"+value), true
		default:
			return "", false
		}
	}
	return strings.Join(kept, ","), hasControl
}

// UnknownPad is a gamepad that has no mapping, and so cannot be used.
type UnknownPad struct{ Name, ID string }
