package bot

import "blockfall/internal/ai/moves"

// Target returns the placement that the latest keys were for.
func (p *Pilot) Target() moves.Placement { return p.script.target }
