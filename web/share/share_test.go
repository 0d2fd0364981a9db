package share_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"html"
	"image/png"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/undercroft-maps/undercroft/core"
	"github.com/undercroft-maps/undercroft/web/share"
)

const (
	site  = "http://maps.example"
	small = "style=bsp&seed=ember&width=30&height=20"
)

var service = share.Service{
	Page:  share.Announce([]byte(`<html><head><meta property="og:title" content="Generic"></head><body>playground</body></html>`)),
	Build: "one",
	Files: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) }),
}

func request(target string, headers ...string) *http.Request {
	r := httptest.NewRequest(http.MethodGet, target, nil)
	r.Host = "maps.example"
	for i := 0; i < len(headers); i += 2 {
		r.Header.Add(headers[i], headers[i+1])
	}
	return r
}

func get(t *testing.T, status int, target string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	reply := httptest.NewRecorder()
	service.ServeHTTP(reply, request(target, headers...))
	if reply.Code != status {
		t.Fatalf("%.200s: status %d, want %d: %.200s", target, reply.Code, status, reply.Body)
	}
	return reply
}

var tag = regexp.MustCompile(`<meta \w+="([^"<>]*)" content="([^"<>]*)">|<link rel="alternate" type="([^"<>]*)" href="([^"<>]*)"`)

func tagsOf(t *testing.T, link string) map[string]string {
	t.Helper()
	page := get(t, http.StatusOK, "/m?"+link).Body.String()
	head, _, _ := strings.Cut(page, "</head><body>playground")
	if head == page || !strings.Contains(head, `name="share-service"`) {
		t.Fatalf("this is not the playground: %s", page)
	}
	tags := map[string]string{}
	for _, match := range tag.FindAllStringSubmatch(head, -1) {
		if _, twice := tags[match[1]+match[3]]; twice {
			t.Errorf("a second %s", match[0])
		}
		tags[match[1]+match[3]] = html.UnescapeString(match[2] + match[4])
	}
	return tags
}

func wantPNG(t *testing.T, target string, width, height int) {
	t.Helper()
	config, err := png.DecodeConfig(get(t, http.StatusOK, target).Body)
	if err != nil || config.Width != width || config.Height != height {
		t.Errorf("%s is %d x %d (%v), want %d x %d", target, config.Width, config.Height, err, width, height)
	}
}

type embed struct {
	Version, Type, Title, HTML string
	Width, Height              int
	Thumbnail                  string `json:"thumbnail_url"`
	ThumbnailWidth             int    `json:"thumbnail_width"`
	ThumbnailHeight            int    `json:"thumbnail_height"`
}

func embedAt(t *testing.T, target string) (e embed) {
	t.Helper()
	if err := json.Unmarshal(get(t, http.StatusOK, target).Body.Bytes(), &e); err != nil {
		t.Fatal(err)
	}
	return e
}

func oEmbedOf(link string) string { return "/oembed?url=" + url.QueryEscape(site+"/m?"+link) }

func TestACrawlerCanFollowEveryTag(t *testing.T) {
	tags := tagsOf(t, small+"&theme=Dark&overlays=route&controls=locks&utm_source=chat")
	if tags["twitter:card"] != "summary_large_image" || tags["og:image:width"] != "1200" || tags["og:image:height"] != "630" || tags["og:image:alt"] == "" {
		t.Errorf("tags: %v", tags)
	}
	if !strings.HasPrefix(tags["og:image"], site+"/map.png?v=2&style=bsp&seed=ember&") || !strings.Contains(tags["og:image"], "&theme=dark&overlays=route&end=") {
		t.Errorf("og:image is %s", tags["og:image"])
	}
	wantPNG(t, tags["og:image"], 1200, 630)
	e := embedAt(t, tags["application/json+oembed"])
	if e.Version != "1.0" || e.Type != "rich" || !strings.HasPrefix(e.HTML, `<blockquote><a href="`+site+"/m?v=2&amp;") ||
		!strings.Contains(e.HTML, `</a></blockquote><iframe src="`+site+"/embed.html?v=2&amp;style=bsp") ||
		!strings.Contains(e.HTML, `&amp;theme=dark&amp;overlays=route&amp;controls=locks&amp;end=`) || !strings.HasSuffix(e.HTML, "></iframe>") {
		t.Errorf("oEmbed: %+v", e)
	}
}

func TestAddressesFollowAProxysScheme(t *testing.T) {
	for _, schemes := range []string{"https", "HTTPS, http"} {
		if page := get(t, http.StatusOK, "/m?"+small, "X-Forwarded-Proto", schemes).Body.String(); !strings.Contains(page, `"https://maps.example/map.png?`) {
			t.Error(page)
		}
	}
}

func TestPictureSizes(t *testing.T) {
	wantPNG(t, "/map.png?"+small+"&size=300X200", 300, 200)
	wantPNG(t, "/map.png?"+small+"&cell=10", 340, 240)
}

func TestAFileTakesALevel(t *testing.T) {
	const stack = "style=bsp&seed=1&width=100&height=100&levels=6"
	if get(t, http.StatusOK, "/map.txt?"+stack).Body.String() == get(t, http.StatusOK, "/map.txt?"+stack+"&level=2").Body.String() {
		t.Error("levels 1 and 2 are the same")
	}
	if image := tagsOf(t, stack+"&level=2")["og:image"]; !strings.Contains(image, "&level=2") {
		t.Errorf("level 2 unfurls as %s", image)
	}
	get(t, http.StatusBadRequest, "/map.txt?"+stack+"&level=7")
	wantPNG(t, "/map.png?"+stack+"&cell=2", 208, 208)
	get(t, http.StatusUnprocessableEntity, "/map.svg?"+stack+"&view=tabletop") // each level fits, and their frame does not
}

func TestOEmbedKeepsWithinTheLargestSize(t *testing.T) {
	for limits, want := range map[string][4]int{
		"&maxwidth=400":                 {400, 580, 400, 210},
		"&maxheight=315":                {720, 315, 600, 315},
		"&maxwidth=1&maxheight=1":       {1, 1, 1, 1},
		"&maxwidth=0&maxheight=1000000": {720, 580, 1200, 630},
	} {
		e := embedAt(t, oEmbedOf(small)+limits)
		if got := [4]int{e.Width, e.Height, e.ThumbnailWidth, e.ThumbnailHeight}; got != want {
			t.Errorf("%s: frame and thumbnail are %v, want %v", limits, got, want)
		}
		wantPNG(t, e.Thumbnail, want[2], want[3])
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	heavyPlan := url.QueryEscape("size 256 256\nrooms count=20000 room_size=2,2\nrooms count=20000 room_size=2,2\nconnect base_connecting=farthest")
	for _, c := range []struct {
		target string
		status int
		cause  string
	}{
		{"/map.png?width=wide", 400, "width must be"},
		{"/map.json?seed=1&view=player", 400, "no player view"},
		{"/map.json?seed=1&view=players", 400, "no player view"},
		{"/map.json?v=3", 400, "newer version"},
		{"/map.png?v=2&style=bsp&seed=1&view=pl", 400, "cut short"},
		{"/map.svg?seed=1&theme=drak", 400, `did you mean "dark"`},
		{"/map.txt?seed=1&plan=romos", 400, "line 1"},
		{"/map.txt?seed=1&plan=size+9+9", 400, "room"},
		{"/map.png?seed=1&size=big", 400, "like 900x600"},
		{"/map.png?seed=1&size=9x9&cell=9", 400, "not both"},
		{"/map.json?seed=1&width=257&height=256", 422, "65792 cells, and the limit here is 65536"},
		{"/map.json?seed=1&width=2048&height=32&rooms_count=500&room_size=2,2&base_connecting=farthest&transitions_type=corridors&max_connections_delta=20000", 422, "points, and the limit here is 262144"},
		{"/map.json?seed=1&width=128&height=128&levels=5", 422, "5 levels of up to 128 x 128, which is 81920 cells, and the limit here is 65536"},
		{"/map.png?seed=1&levels=2&level=3", 400, "no level 3"},
		{"/map.svg?seed=1&width=129&height=128", 422, "16384"},
		{"/map.png?seed=1&plan=" + heavyPlan, 422, "ms to make, and the limit here is 500"},
		{"/map.png?seed=1&cell=100", 422, "12400 x 5400 pixels"},
		{"/map.png?seed=1&size=4096x2049", 422, "8388608"},
		{"/map.png?seed=1&size=1000000000x1000000000", 422, "8192 on a side"},
		{"/oembed", 400, "url must be"},
		{oEmbedOf(small) + "&format=xml", 501, "json"},
		{oEmbedOf(small) + "&maxwidth=wide", 400, "maxwidth must be"},
		{oEmbedOf("width=1"), 404, "width must be"},
		{"/oembed?url=http://other.example/m?seed=1", 404, "not a link to a map on " + site},
		{"/oembed?url=http://maps.example/elsewhere?seed=1", 404, "not a link"},
	} {
		reply := get(t, c.status, c.target)
		if header := reply.Header(); !strings.Contains(reply.Body.String(), c.cause) || header.Get("Cache-Control") != "no-store" ||
			header.Get("ETag") != "" || !strings.HasPrefix(header.Get("Content-Type"), "text/plain") {
			t.Errorf("%.80s: %q with %v, want %q", c.target, reply.Body, header, c.cause)
		}
	}
	get(t, http.StatusOK, "/map.txt?seed=1&width=256&height=256&levels=2")
	get(t, http.StatusOK, "/map.json?seed=1&width=128&height=128&levels=4")
}

func TestAPreviewOfALevelPastTheLastShowsTheLast(t *testing.T) {
	const stack = small + "&levels=2&level="
	if past, last := tagsOf(t, stack+"5")["og:image"], tagsOf(t, stack+"2")["og:image"]; past != last || !strings.Contains(last, "level=2") {
		t.Errorf("the picture is %s, and that of the last level %s", past, last)
	}
}

type closedConnection struct{ http.ResponseWriter }

func (closedConnection) Write([]byte) (int, error) { return 0, net.ErrClosed }

func TestAFileThatIsCutShortAbortsItsResponse(t *testing.T) {
	defer func() {
		if cause, _ := recover().(error); !errors.Is(cause, http.ErrAbortHandler) {
			t.Errorf("the handler ended with %v", cause)
		}
	}()
	service.ServeHTTP(closedConnection{httptest.NewRecorder()}, httptest.NewRequest(http.MethodGet, "/map.json?"+small, nil))
}

func TestAPreviewHasTheTitleAndForTheGameMasterTheHook(t *testing.T) {
	const link = "style=halls&seed=1"
	dungeon, err := core.Generate(core.Style("halls"), core.Seed("1"))
	if err != nil {
		t.Fatal(err)
	}
	front := dungeon.Key().Front()
	if tags := tagsOf(t, link); tags["og:title"] != front.Title || tags["og:description"] != front.Hook {
		t.Errorf("the game master's tags are %v", tags)
	}
	if tags := tagsOf(t, link+"&view=player"); tags["og:title"] != front.Title || !strings.HasPrefix(tags["og:description"], "A dungeon map") {
		t.Errorf("the players' tags are %v", tags)
	}
}

func TestALinkToWalkUnfurlsWithNoPicture(t *testing.T) {
	if tags := tagsOf(t, "style=halls&seed=1&view=player&walk=true"); tags["og:title"] == "" || tags["og:image"] != "" {
		t.Errorf("the tags are %v", tags)
	}
}

func TestThePageOpensWhateverTheLink(t *testing.T) {
	const large = "seed=1&width=2048&height=2048"
	if tags := tagsOf(t, large); tags["og:title"] == "" || tags["og:image"] != "" || tags["twitter:card"] != "summary" {
		t.Errorf("past the limits: %v", tags)
	}
	if e := embedAt(t, oEmbedOf(large)); e.HTML == "" || e.Thumbnail != "" || e.ThumbnailWidth != 0 {
		t.Errorf("past the limits: %+v", e)
	}
	if tags := tagsOf(t, small+"&theme=nonesuch&view=player"); !strings.Contains(tags["og:image"], "&view=player&") {
		t.Errorf("with a bad theme: %v", tags)
	}
	for _, link := range []string{"width=wide", "style=bsp", "", "%zz", "v=2&style=bsp&seed=1"} {
		if tags := tagsOf(t, link); len(tags) != 1 || tags["og:title"] != "Generic" {
			t.Errorf("%q names no map, and has %v", link, tags)
		}
	}
}

func TestAViewThatCannotBeReadIsThePlayers(t *testing.T) {
	const secretive = small + "&secret_percent=50"
	for _, view := range []string{"player.", "players", "", "gm&view=player)"} {
		for _, path := range []string{"/m?", "/map.png?", "/map.svg?", "/map.txt?"} {
			if got, want := get(t, http.StatusOK, path+secretive+"&view="+view), get(t, http.StatusOK, path+secretive+"&view=player"); !bytes.Equal(got.Body.Bytes(), want.Body.Bytes()) {
				t.Errorf("%s with view=%s is not the player's", path, view)
			}
		}
	}
	for _, view := range []string{"player.", "tabletop"} {
		e := embedAt(t, oEmbedOf(small+"&view="+view))
		if picture := tagsOf(t, small+"&view="+view)["og:image"]; !strings.Contains(picture, "&view=player&") || e.Thumbnail != picture || !strings.Contains(e.HTML, `view=player&`) {
			t.Errorf("view=%s gave %s and %+v", view, picture, e)
		}
	}
}

func TestEveryAddressOfThePlaygroundUnfurls(t *testing.T) {
	want := get(t, http.StatusOK, "/m?"+small).Body.String()
	for _, target := range []string{"/?" + small, get(t, http.StatusFound, "/m/?"+small).Header().Get("Location")} {
		if got := get(t, http.StatusOK, target).Body.String(); got != want {
			t.Errorf("%s gave %s", target, got)
		}
	}
}

func TestAFrameKeepsAStepOnlyWithTheReplayBar(t *testing.T) {
	for more, want := range map[string]bool{"": false, "&replay=false": false, "&replay": true} {
		if frame := embedAt(t, oEmbedOf(small+"&step=5"+more)).HTML; strings.Contains(frame, "step=5") != want {
			t.Errorf("with %q the frame is %s", more, frame)
		}
	}
}

func TestAFileWithoutASeedIsSentOnToOneThatHasOne(t *testing.T) {
	const target = "/map.txt?style=bsp&seed=+"
	header := get(t, http.StatusFound, target).Header()
	if header.Get("Cache-Control") != "no-store" || service.CacheKey(request(target)) != "" || service.CacheKey(request(oEmbedOf("style=bsp"))) != "" {
		t.Error("a random map may be cached")
	}
	get(t, http.StatusOK, header.Get("Location"))
}

func TestLinksThatMeanTheSameShareAKeyAndATag(t *testing.T) {
	const messy = "Height=20&amp;utm_source=x&STYLE=BSP&width=+30&seed=ember&theme=ink&grid=true&locks=0"
	keys := map[string]bool{}
	for _, path := range []string{"/m?", "/map.png?", "/map.svg?", "/map.json?", "/map.txt?"} {
		clean, other := get(t, http.StatusOK, path+small), get(t, http.StatusOK, path+messy)
		etag := clean.Header().Get("ETag")
		if etag == "" || etag != other.Header().Get("ETag") || !bytes.Equal(clean.Body.Bytes(), other.Body.Bytes()) ||
			service.CacheKey(request(path+small)) != service.CacheKey(request(path+messy)) {
			t.Errorf("%s tells two spellings of a link apart", path)
		}
		if again := get(t, http.StatusNotModified, path+messy, "If-None-Match", `"old", W/`+etag); again.Body.Len() > 0 {
			t.Errorf("%s sends a body with its 304", path)
		}
		for _, change := range []string{"", "&view=player", "&locks=1"} {
			keys[service.CacheKey(request(path+small+change))] = true
		}
	}
	newer := service
	newer.Build = "two"
	keys[newer.CacheKey(request("/m?"+small))] = true
	keys[service.CacheKey(request("/map.json?"+small+"&lokcs=1"))] = true // which has a note
	delete(keys, "")                                                      // a player's JSON, which is refused
	if len(keys) != 5*3-1+2 {
		t.Errorf("different answers share a key: %v", keys)
	}
}

func TestALinkTooLongToCacheIsStillServed(t *testing.T) {
	target := "/map.txt?seed=1&plan=rooms%0A%23" + strings.Repeat("!", 6000)
	if get(t, http.StatusOK, target); service.CacheKey(request(target)) != "" {
		t.Error("it has a key")
	}
}

func TestASeedStaysText(t *testing.T) {
	const seed = `"><script>alert('&')</script>; é`
	link := "width=20&height=20&seed=" + url.QueryEscape(seed) + "&controls=" + url.QueryEscape(seed)
	for _, target := range []string{"/m?" + link, "/map.svg?" + link, "/map.png?size=9x9&" + link, oEmbedOf(link)} {
		reply := get(t, http.StatusOK, target)
		if strings.Contains(reply.Body.String(), "<script") {
			t.Errorf("%s has the seed as markup", target)
		}
		for name, values := range reply.Header() {
			if strings.ContainsAny(strings.Join(values, ""), "<>é\r\n") {
				t.Errorf("%s: %s: %s", target, name, values)
			}
		}
	}
	if title := tagsOf(t, link)["og:title"]; !strings.HasPrefix(title, seed) {
		t.Errorf("og:title is %q", title)
	}
	var frame struct {
		Title    string     `xml:"title,attr"`
		Children []xml.Name `xml:",any"`
	}
	var quote struct {
		Link string `xml:"a"`
	}
	markup := xml.NewDecoder(strings.NewReader(embedAt(t, oEmbedOf(link)).HTML))
	if err := markup.Decode(&quote); err != nil || !strings.HasPrefix(quote.Link, seed) {
		t.Errorf("the oEmbed quote is %+v (%v)", quote, err)
	}
	if err := markup.Decode(&frame); err != nil || !strings.HasPrefix(frame.Title, seed) || frame.Children != nil {
		t.Errorf("the oEmbed frame is %+v (%v)", frame, err)
	}
}

func TestOtherPathsAndMethods(t *testing.T) {
	get(t, http.StatusTeapot, "/widget.js")
	post, reply := request("/map.txt?"+small), httptest.NewRecorder()
	post.Method = http.MethodPost
	if service.ServeHTTP(reply, post); reply.Code != http.StatusMethodNotAllowed || service.CacheKey(post) != "" {
		t.Errorf("a POST gave %d", reply.Code)
	}
}

func TestAPageHasThePosterOfItsOwnView(t *testing.T) {
	posterTag := regexp.MustCompile(`<link rel="preload" as="image" href="([^"]*)" data-ground="#\w{8}">`)
	posterOf := func(link string) string {
		match := posterTag.FindStringSubmatch(get(t, http.StatusOK, "/m?"+link).Body.String())
		if match == nil {
			return ""
		}
		return get(t, http.StatusOK, html.UnescapeString(match[1])).Body.String()
	}
	masters, players := posterOf(small), posterOf(small+"&view=player")
	if config, err := png.DecodeConfig(strings.NewReader(masters)); err != nil || config.Width != 800 || masters == players {
		t.Errorf("the game master's poster is %d wide, or is the players': %v", config.Width, err)
	}
	for _, view := range []string{"tabletop", "playr"} {
		if posterOf(small+"&view="+view) != players {
			t.Errorf("view=%s has other than the players' poster", view)
		}
	}
	for _, link := range []string{"", "style=bsp", small + "&width=2000&height=2000", small + "&width=x", small + "&walk=true"} {
		if posterOf(link) != "" {
			t.Errorf("%q has a poster", link)
		}
	}
}

func TestAPreviewAndItsPictureAreOfTheEditedMap(t *testing.T) {
	tags := tagsOf(t, small+"&edits=title:+%3Cb%3EMine;add+boss+5,5;add+boss+20,12")
	if !strings.Contains(tags["og:title"], "<b>Mine") || !strings.Contains(tags["og:image"], "edits=") {
		t.Errorf("the tags are %v", tags)
	}
	plain := get(t, http.StatusOK, "/map.txt?"+small).Body.String()
	if get(t, http.StatusOK, "/map.txt?"+small+"&edits=fill+5,5;fill+20,12;fill+12,15").Body.String() == plain {
		t.Error("filling rooms in changed nothing")
	}
}
