package value

import "blockfall/game"

// Units is how many hidden units there are. Each counts only above zero.
const Units = 64

// Net is a network that is ready to use.
type Net struct {
	features       [NetFeatureCount]row
	signs, outputs [SignCount]row
	hunches        [CueCount]int8
	vectors        bool // the processor can add a whole row in four instructions
}

// Net readies the network for use.
func (f *File) Net() *Net {
	n := &Net{hunches: f.Hunches, vectors: hasVectors()}
	for feature := range f.Features {
		n.features[feature].pack(&f.Features[feature])
	}
	for sign := range SignCount {
		n.signs[sign].pack(&f.Signs[sign])
		n.outputs[sign].pack(&f.Outputs[sign])
	}
	return n
}

// Hunch returns about what a placement is worth, beside the others of its state.
func (n *Net) Hunch(cues *Cues) (hunch int32) {
	for _, cue := range cues {
		hunch += int32(n.hunches[cue%CueCount])
	}
	return hunch * HunchStep
}

// Judge is a network with a prospect, which serves for every state that has that prospect. It is not for concurrent use.
type Judge struct {
	net             *Net
	starts, outputs [game.L + 1]row // by the held piece
	room            [MostNetFeatures]Feature
}

// Expect readies the judge for a network and a prospect.
func (j *Judge) Expect(n *Net, p Prospect) {
	j.net = n
	start, outputs := zeroRow(), zeroRow()
	for _, sign := range p.Signs() {
		start.add(&n.signs[sign])
		outputs.add(&n.outputs[sign])
	}
	for held := range game.L + 1 {
		j.starts[held], j.outputs[held] = start, outputs
		j.starts[held].add(&n.signs[HeldSign(held)])
		j.outputs[held].add(&n.outputs[HeldSign(held)])
	}
}

// Worth returns how much more attack than usual a state will bring.
func (j *Judge) Worth(s *State) int32 {
	features := s.AppendNetFeatures(j.room[:0])
	start, outputs := &j.starts[s.Held], &j.outputs[s.Held]
	if j.net.vectors {
		return weighByVectors(&j.net.features, features, start, outputs) / (FeatureScale * OutputScale)
	}
	return weigh(&j.net.features, features, start, outputs) / (FeatureScale * OutputScale)
}
