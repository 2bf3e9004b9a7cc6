package replay

import (
	"testing"

	"blockfall/internal/testkit/fields"
)

func TestTheHeaderHasTheFieldsOfItsVersion(t *testing.T) {
	fields.Hold(t, "bfr", formatVersion, fields.OfJSON[header](t))
}
