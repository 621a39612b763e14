"""The public interface: what clients may send, and the shapes that they get back."""
