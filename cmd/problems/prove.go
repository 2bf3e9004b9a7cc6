package main

import (
	"errors"
	"fmt"
	"io"

	"blockfall/internal/base/task"
	"blockfall/internal/learn/problem"
)

type proveCommand struct{}

func (*proveCommand) Run(out io.Writer) error {
	all := problem.All()
	if err := errors.Join(task.EachWith(len(all), newJudge, func(j *judge, i int) error { return j.prove(all[i]) })...); err != nil {
		return err
	}
	describe(out, all)
	return nil
}

// prove reports the first claim about a problem that does not hold.
func (j *judge) prove(p *problem.Problem) error {
	f, err := j.appraise(p.Written(), p.Theme)
	switch {
	case err != nil:
		return fmt.Errorf("%s: %w", p.ID, err)
	case f.Rating != p.Rating:
		return fmt.Errorf("%s: the rivals now rate it %d, and not %d", p.ID, f.Rating, p.Rating)
	default:
		return nil
	}
}

// describe prints how many problems each theme has in each band of ratings.
func describe(out io.Writer, all []*problem.Problem) {
	const band, bands = 500, 6
	_, _ = fmt.Fprintln(out, "theme          all, and by rating from 0 in steps of", band)
	for _, theme := range append(problem.Themes(), problem.AnyTheme) {
		counts, sum := [bands]int{}, 0
		for _, p := range all {
			if p.Theme == theme || theme == problem.AnyTheme {
				counts[min(p.Rating/band, bands-1)]++
				sum++
			}
		}
		_, _ = fmt.Fprintf(out, "%-13s %4d %4d\n", theme, sum, counts)
	}
}
