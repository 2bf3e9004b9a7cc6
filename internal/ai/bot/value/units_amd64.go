//go:build !purego

package value

import "golang.org/x/sys/cpu"

func hasVectors() bool { return cpu.X86.HasAVX2 }

// weighByVectors is weigh with 16 units in each instruction. There must be a feature.
//
//go:noescape
func weighByVectors(rows *[NetFeatureCount]row, features []Feature, start, outputs *row) int32
