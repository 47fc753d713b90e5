shader_type canvas_item;

// Rays from the middle, in the colour of the rectangle, which fade towards its edge.
uniform float turning; // In radians a second.

const float RAYS = 14.0;

void fragment() {
	vec2 place = UV * 2.0 - 1.0;
	float wave = sin((atan(place.y, place.x) - TIME * turning) * RAYS);
	float edge = fwidth(wave);
	COLOR.a = 0.8 * smoothstep(-edge, edge, wave) * max(0.0, 1.0 - length(place));
}
