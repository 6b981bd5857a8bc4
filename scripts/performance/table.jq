# The table of docs/performance.md, from the results of scripts/benchmark.
include "numbers";

def row: "| " + join(" | ") + " |";
def heading($text): ["**\($text)**", (range(9) | "")] | row;
def times($of): .["\($of)_ms", "\($of)_mean_ms", "\($of)_p99_ms", "\($of)_max_ms"] | figure;
def memory: if .peak_mb then .peak_mb | round | grouped else "" end;

def growth($all):
  . as $run
  | first($all[] | select(.name == $run.name and .part == "tick" and .members * 10 == $run.members)
          | "×\($run.tick_ms / .tick_ms | figure)") // "";

def beside($all; $peer):
  . as $run
  | first($all[] | select(.peer == $peer and .members == $run.members)
          | "\(.tick_mean_ms | figure) (×\(.tick_mean_ms / $run.tick_mean_ms | figure))") // "";

def tick_row($all):
  [.name, (.members | grouped), times("tick"), memory,
   if .part == "tick" then growth($all), beside($all; "loop", "chipmunk") else "", "", "" end]
  | row;

def frame_row:
  [.name + ", \(.detail) detail" + if .scene == "level" then ", \(.late_frames) of \(.frames) late" else "" end,
   (.members | grouped), times("frame"), memory, "", "", ""]
  | row;

def load_row:
  {title: ["To the title", ""], "largest-level": ["Into the largest level", "1,000,000"]}[.name]
  + [(.load_ms | figure), (range(6) | "")]
  | row;

. as $all
| (["Case", "Hens", "Median", "Mean", "99th percentile", "Slowest", "Peak MB", "Growth",
    "Bare loop", "Chipmunk"] | row),
  "|---" + "|--:" * 9 + "|",
  heading("A tick"),
  (map(select(.part == "tick")) | map(.scene) as $order
   | sort_by(.scene as $scene | $order | index($scene))[] | tick_row($all)),
  heading("Spikes"),
  (.[] | select(.part == "spike") | tick_row($all)),
  heading("A frame"),
  (.[] | select(.part == "frame") | frame_row),
  heading("Launch"),
  (.[] | select(.part == "load") | load_row)
