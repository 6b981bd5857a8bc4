# docs/performance.svg, from the results of scripts/benchmark: a bar for each mean tick.
include "numbers";

def width: 860;
def left: 150;
def right: width - 70;
def top: 84;
def pitch: 21;
def budget: 1000 / 60;
def ink: "#33291f";
def colour: {loop: "#8b97a3", chipmunk: "#56626e"}[.peer // ""] // "#e08a1e";

def text($x; $y; $attributes): "<text x=\"\($x)\" y=\"\($y)\" \($attributes)>\(. | @html)</text>";
def upright($x; $bottom; $attributes): "<path d=\"M\($x) \(top - 6)V\($bottom)\" \($attributes)/>";

# Each crowd is a title and then its runs, the game's first.
def rows:
  group_by(.members) | map(select(any(.peer)) | {title: "\(.[0].members | grouped) hens"},
                           sort_by(.peer != null, .peer == "chipmunk")[]);

(map(select(.part == "tick" or .part == "peer")) | rows) as $rows
| [$rows[].tick_mean_ms // empty, budget | log10] as $powers
| ($powers | min - 0.2 | floor) as $least
| ($powers | max | ceil) as $most
| (top + ($rows | length) * pitch + 6) as $bottom
| def across: left + (log10 - $least) / ($most - $least) * (right - left) | round;

  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 \(width) \($bottom + 34)\" width=\"\(width)\" font-family=\"sans-serif\" font-size=\"13\" fill=\"\(ink)\">",
  "<rect width=\"100%\" height=\"100%\" rx=\"10\" fill=\"#fffaf0\"/>",
  ("The mean time of a tick" | text(20; 30; "font-size=\"18\" font-weight=\"bold\"")),
  ("Shorter is faster, and each line is ten times the last. The game is orange, and its peers grey."
   | text(20; 50; "")),
  (range($least; $most + 1) | pow(10; .)
   | upright(across; $bottom; "stroke=\"#e2d8c4\""),
     (across as $x | "\(if . >= 1 then grouped else . end) ms"
      | text($x; $bottom + 18; "text-anchor=\"middle\""))),
  ((budget | across) as $x
   | upright($x; $bottom; "stroke=\"#c23b22\" stroke-width=\"1.5\" stroke-dasharray=\"5 4\""),
     ("60 ticks a second" | text($x; top - 12; "text-anchor=\"middle\" fill=\"#c23b22\""))),
  ($rows | to_entries[] | (top + .key * pitch) as $y | .value
   | if .title then .title | text(20; $y + 15; "font-weight=\"bold\"")
     else (.tick_mean_ms | across) as $x
       | (.name | gsub("`"; "") | text(left - 8; $y + 14; "text-anchor=\"end\"")),
         "<rect x=\"\(left)\" y=\"\($y + 2)\" width=\"\($x - left)\" height=\"\(pitch - 5)\" rx=\"2\" fill=\"\(colour)\"/>",
         (.tick_mean_ms | figure
          | text($x + 6; $y + 14; "stroke=\"#fffaf0\" stroke-width=\"5\" paint-order=\"stroke\""))
     end),
  "</svg>"
