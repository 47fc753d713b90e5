shader_type canvas_item;

// Deeper towards the corners of the screen.
void fragment() {
	float depth = smoothstep(0.15, 0.85, distance(UV, vec2(0.42, 0.42)));
	COLOR = vec4(mix(vec3(0.16, 0.41, 0.67), vec3(0.11, 0.25, 0.52), depth), 1.0);
}
