package render

import (
	"image"
	"strings"
)

// Skin is a picture in light and shade that cells wear in place of their bevel. Its rows are as long as it is high.
type Skin struct{ Rows []string }

// eachStroke gives fill the runs of light and shade on a cell of some colour.
func (s *Skin) eachStroke(cell image.Rectangle, color Color, fill func(image.Rectangle, Color)) {
	side := len(s.Rows)
	at := func(column, row int) image.Point {
		return cell.Min.Add(image.Pt(column*cell.Dx()/side, row*cell.Dy()/side))
	}
	for y, row := range s.Rows {
		for x := 0; x < len(row); {
			length := len(row[x:]) - len(strings.TrimLeft(row[x:], row[x:x+1]))
			stroke := image.Rectangle{Min: at(x, y), Max: at(x+length, y+1)}
			switch row[x] {
			case '*':
				fill(stroke, lighter(color, 0.6))
			case '+':
				fill(stroke, lighter(color, 0.3))
			case '-':
				fill(stroke, darker(color, 0.2))
			case '=':
				fill(stroke, darker(color, 0.42))
			}
			x += length
		}
	}
}
