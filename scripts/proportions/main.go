// Proportions prints the median proportions of a style's maps, as a Markdown table.
//
//	go run ./scripts/proportions halls quest bsp
//	go run ./scripts/proportions -n 20 'style=halls&width=200&height=200'
package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/core/link"
	"github.com/undercroft-maps/undercroft/core/param"
)

func main() {
	count := pflag.IntP("count", "n", 99, "maps of each style; the seeds are 1, 2, 3…")
	pflag.Parse()
	if pflag.NArg() == 0 || *count < 1 {
		fmt.Fprintln(os.Stderr, "usage: proportions [-n COUNT] STYLE|LINK...")
		os.Exit(2)
	}
	if err := printTable(os.Stdout, pflag.Args(), *count); err != nil {
		fmt.Fprintln(os.Stderr, "proportions:", err)
		os.Exit(1)
	}
}

func printTable(w io.Writer, subjects []string, count int) error {
	table := "| Median of " + strconv.Itoa(count) + " maps | " + strings.Join(subjects, " | ") + " |\n|" + strings.Repeat("---|", 1+len(subjects)) + "\n"
	var columns []map[string]float64
	for _, subject := range subjects {
		column, err := medians(subject, count)
		if err != nil {
			return fmt.Errorf("%s: %w", subject, err)
		}
		columns = append(columns, column)
	}
	for _, p := range proportions {
		table += "| " + p.name
		for _, column := range columns {
			table += " | " + strings.TrimSuffix(fmt.Sprintf("%.1f", column[p.name]), ".0")
		}
		table += " |\n"
	}
	_, err := io.WriteString(w, table)
	return err
}

// medians gives each proportion's median, by name, for a style or a link.
func medians(subject string, count int) (map[string]float64, error) {
	if !strings.Contains(subject, "=") {
		subject = "style=" + subject
	}
	samples := make([][]float64, len(proportions))
	for seed := 1; seed <= count; seed++ {
		settings, err := core.FromPairs(append(param.Without(link.Parse(subject), "seed"), param.Pair{Name: "seed", Value: strconv.Itoa(seed)}))
		if err != nil {
			return nil, err
		}
		d, err := settings.Generate()
		if err != nil {
			return nil, err
		}
		for i, p := range proportions {
			samples[i] = append(samples[i], p.of(d))
		}
	}
	result := map[string]float64{}
	for i, p := range proportions {
		result[p.name] = median(samples[i])
	}
	return result, nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
