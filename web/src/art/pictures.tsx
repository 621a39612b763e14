/** The page that scripts/pictures photographs for the icons and the link preview. */
import { render } from "preact";
import { Glade } from "./Glade";
import { Logo } from "./Logo";

render(
  <>
    <Logo class="favicon" />
    <Logo class="icon" square />
    <Glade class="preview" />
  </>,
  document.body,
);
