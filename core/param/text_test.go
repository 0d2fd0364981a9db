package param_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core/param"
)

var (
	number = &param.Spec{Name: "delta", Type: param.Int, Min: -1, Max: 100}
	span   = &param.Spec{Name: "room_size", Type: param.Range, Min: 2, Max: 50}
	flag   = &param.Spec{Name: "ring", Type: param.Bool}
	choice = &param.Spec{
		Name: "base", Type: param.Choice, Choices: []string{"closest", "farthest", "at_random"},
		Spellings: [][2]string{{"farest", "farthest"}},
	}
	text = &param.Spec{Name: "seed", Type: param.Text, Max: 4}
	mix  = &param.Spec{Name: "shape", Type: param.Mix, Choices: []string{"rect", "round"}}
)

func TestValuesAsTypedComeBackInOneSpelling(t *testing.T) {
	for _, c := range []struct {
		spec        *param.Spec
		typed, want string
	}{
		{number, " 7 ", "7"}, {number, "-1", "-1"}, {number, "+007", "7"},
		{span, "4,9", "4,9"}, {span, "[4, 9]", "4,9"}, {span, "4 - 9", "4,9"}, {span, "4", "4,4"},
		{flag, "TRUE", "true"}, {flag, "off", "false"}, {flag, "1", "true"},
		{choice, " Closest", "closest"}, {choice, "farest", "farthest"}, {choice, "AT-RANDOM", "at_random"},
		{text, " Äé木🐉 ", "Äé木🐉"},
		{mix, "Rect * 03, round", "rect*3,round"}, {mix, "rect*0,round", "rect*0,round"},
	} {
		value, err := c.spec.Parse(c.typed)
		if got := c.spec.Format(value); err != nil || got != c.want {
			t.Errorf("%s=%q gave %q, %v; want %q", c.spec.Name, c.typed, got, err, c.want)
		}
	}
}

func TestBadValuesNameTheParameterAndWhatIsAllowed(t *testing.T) {
	for _, c := range []struct {
		spec        *param.Spec
		typed, want string
	}{
		{number, "101", `delta must be a whole number from -1 to 100, not "101"`},
		{number, "1.5", "whole number"}, {number, "", "whole number"}, {number, "4294967303", "whole number"},
		{span, "9,4", "the lower first"}, {span, "4,9,12", "two whole numbers"}, {span, "-4,9", "from 2 to 50"},
		{flag, "maybe", "true or false"},
		{choice, "closets", `one of closest, farthest, at_random, not "closets"; did you mean "closest"?`},
		{text, "abcde", "at most 4 characters"}, {text, "\xff", "UTF-8"},
		{text, strings.Repeat("a", 5000), `a…"`},
		{mix, "rect,ruond", `did you mean "round"?`}, {mix, "rect,", `not ""`},
		{mix, "rect*-1", "a weight of shape"}, {mix, "rect*0", "a weight above 0"},
	} {
		_, err := c.spec.Parse(c.typed)
		if bad, ok := errors.AsType[*param.Error](err); !ok || bad.Param != c.spec.Name || !strings.Contains(bad.Message, c.want) {
			t.Errorf("%s=%.20q gave %v; want %q", c.spec.Name, c.typed, err, c.want)
		}
	}
}

func TestNearestTellsASlipFromAStranger(t *testing.T) {
	known := []string{"seed", "width", "height", "room_size"}
	for word, want := range map[string]string{
		"widht": "width", "heigth": "height", "roomsize": "room_size", "seeds": "seed",
		"fbclid": "", "ref": "", "s": "", "utm_source": "",
	} {
		if got, near := param.Nearest(word, known); near != (want != "") || near && got != want {
			t.Errorf("Nearest(%q) = %q, %v; want %q", word, got, near, want)
		}
	}
}

func TestHalfANameSuggestsTheWhole(t *testing.T) {
	if got, _ := param.Nearest("size", []string{"seed", "room_size"}); got != "room_size" {
		t.Errorf("got %q", got)
	}
}

func TestWholeReadsWhatAtoiDoes(t *testing.T) {
	const most = 1<<31 - 1
	for _, text := range strings.Split("|-|+|0|-0|+7|-7|+-7|-+7|--7|007|7x|7.0|1_0|٣|2147483647|2147483648|-2147483647|4294967303|18446744073709551623", "|") {
		want, err := strconv.ParseInt(text, 10, 32)
		if got, good := param.Whole(text, -most, most); good != (err == nil) || good && int64(got) != want {
			t.Errorf("Whole(%q) = %d, %v", text, got, good)
		}
	}
}

func TestALiteralShowsEveryCharacterAndReadsBack(t *testing.T) {
	const text, want = "é \"\\\n\x00\u00a0\u200b\u2028\ufeff🗝", `"é \"\\\n\u0000\u00a0\u200b\u2028\ufeff🗝"`
	got := param.Literal(text)
	if read, err := strconv.Unquote(got); got != want || read != text || err != nil {
		t.Errorf("got %s, which reads as %q (%v)", got, read, err)
	}
}

func TestAPlainMessageCallsAParameterByItsLabel(t *testing.T) {
	spec := param.Spec{Name: "room_size", Label: "Size of rooms", Type: param.Int, Min: 2, Max: 9}
	_, err := spec.Parse("1")
	bad, _ := errors.AsType[*param.Error](err)
	for got, want := range map[string]string{
		bad.Plain(): `Size of rooms must be a whole number from 2 to 9, not "1"`,
		(&param.Error{Param: "room_size", Message: "room_size is given twice"}).Plain(): "Room size is given twice",
		(&param.Error{Param: "plan", Line: 2, Message: "room_size must fit"}).Plain():   "Line 2: room_size must fit",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
